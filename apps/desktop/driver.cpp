#include "desktop/driver.hpp"

#include <QRandomGenerator>

namespace queens::desktop {

using pages::App;
using pages::Effect;

Driver::Driver(pages::Settings settings)
    : app_({.seed = QRandomGenerator::system()->generate()}, std::move(settings)) {
  clock_.start();
  timer_.setSingleShot(true);
  timer_.setTimerType(Qt::PreciseTimer);
  QObject::connect(&timer_, &QTimer::timeout, [this] { act([](App&) {}); });
}

App& Driver::app() {
  QMetaObject::invokeMethod(
      &timer_,
      [this] {
        if (app_.revision() != shown_) act([](App&) {});
      },
      Qt::QueuedConnection);
  return app_;
}

void Driver::act(const std::function<void(App&)>& action) {
  app_.set_time(now());
  action(app_);
  if (const auto wake = app_.tick()) {
    timer_.start(
        std::max(std::chrono::milliseconds(0), std::chrono::ceil<std::chrono::milliseconds>(*wake - now())));
  } else {
    timer_.stop();
  }
  if (const pages::Changes changes = app_.take_changes(); !changes.empty())
    app_.set_can_save(on_changes(changes));
  if (std::exchange(shown_, app_.revision()) != app_.revision()) on_view(app_.view());
  for (const Effect& effect : app_.take_effects()) {
    if (effect.kind == Effect::Kind::start_job) {
      start_job(effect);
    } else if (effect.kind == Effect::Kind::cancel_job) {
      slots_[effect.name].thread.cancel();
      slots_[effect.name].performer.reset();
    } else {
      on_effect(effect);
    }
  }
}

void Driver::start_job(const Effect& effect) {
  Slot& slot = slots_[effect.name];
  if (!slot.performer) slot.performer = std::make_shared<pages::Performer>();
  slot.thread.start(
      [this, effect, performer = slot.performer](const std::stop_token& stop, const Background::Send& send) {
        const auto reply = [&](const pages::Reply& answer, bool last) {
          send([this, job = effect.job, answer, last] {
            act([&](App& app) { app.deliver(job, answer, last); });
          });
        };
        reply(performer->perform(
                  effect.request, [&](const pages::Reply& so_far) { reply(so_far, false); }, stop),
              true);
      });
}

}  // namespace queens::desktop
