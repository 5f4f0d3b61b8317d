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
  using Reply = std::function<void()>;
  /// Has a reply run on the UI thread.
  using Send = std::function<void(Reply)>;
  using Job = std::function<void(const std::stop_token&, const Send&)>;

  /// `on_error` is told, on the UI thread, of an exception that ends a job.
  explicit Background(std::function<void(const QString&)> on_error) : on_error_(std::move(on_error)) {}

  void start(Job job) {
    cancel();
    workers_.remove_if([](const Worker& worker) { return worker.done.load(); });
    Worker& worker = workers_.emplace_back();
    worker.thread = std::jthread([this, &worker, job = std::move(job)](const std::stop_token& stop) {
      const Send send = [&](Reply reply) {
        const auto deliver = [stop, reply = std::move(reply)] {
          if (!stop.stop_requested()) reply();
        };
        QMetaObject::invokeMethod(&receiver_, deliver, Qt::QueuedConnection);
      };
      try {
        job(stop, send);
      } catch (const std::exception& error) {
        send([this, cause = QString(error.what())] { on_error_(cause); });
      }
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

  std::function<void(const QString&)> on_error_;
  QObject receiver_;
  std::list<Worker> workers_;
};

}  // namespace queens::desktop
