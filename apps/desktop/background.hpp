#pragma once

#include <QObject>
#include <atomic>
#include <functional>
#include <list>
#include <thread>

namespace queens::desktop {

/// Runs one job at a time off the UI thread. Starting another, or cancelling, asks the old one to stop and
/// does not wait for it; nothing more is heard from it.
class Background {
 public:
  /// Has a function run on the UI thread.
  using Send = std::function<void(std::function<void()>)>;
  /// It must not throw.
  using Job = std::function<void(const std::stop_token&, const Send&)>;

  void start(Job job) {
    cancel();
    workers_.remove_if([](const Worker& worker) { return worker.done.load(); });
    Worker& worker = workers_.emplace_back();
    worker.thread = std::jthread([this, &worker, job = std::move(job)](const std::stop_token& stop) {
      job(stop, [&](std::function<void()> reply) {
        const auto deliver = [stop, reply = std::move(reply)] {
          if (!stop.stop_requested()) reply();
        };
        QMetaObject::invokeMethod(&receiver_, deliver, Qt::QueuedConnection);
      });
      worker.done = true;
    });
  }

  void cancel() {
    if (!workers_.empty()) workers_.back().thread.request_stop();
  }

 private:
  struct Worker {
    std::atomic<bool> done = false;
    std::jthread thread;
  };

  QObject receiver_;
  std::list<Worker> workers_;
};

}  // namespace queens::desktop
