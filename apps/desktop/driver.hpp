// Gives the model its clock, its timer and its threads.
#pragma once

#include <QElapsedTimer>
#include <QTimer>

#include "desktop/background.hpp"
#include "pages/app.hpp"

namespace queens::desktop {

class Driver {
 public:
  explicit Driver(pages::Settings settings);

  /// Does something to the model, and then all that follows from it.
  void act(const std::function<void(pages::App&)>& action);
  /// For painting and measuring, in the midst of which no widget may change. What follows is done soon after.
  pages::App& app();

  /// Stores them, and returns whether it could.
  std::function<bool(const pages::Changes&)> on_changes;
  std::function<void(const pages::View&)> on_view;
  /// All effects but those about jobs.
  std::function<void(const pages::Effect&)> on_effect;

 private:
  struct Slot {
    std::shared_ptr<pages::Performer> performer;
    Background thread;
  };

  lesson::Time now() const { return lesson::Time(clock_.nsecsElapsed() / 1000); }
  void start_job(const pages::Effect& effect);

  pages::App app_;
  QElapsedTimer clock_;
  QTimer timer_;
  std::uint64_t shown_ = 0;
  std::map<std::string, Slot> slots_;
};

}  // namespace queens::desktop
