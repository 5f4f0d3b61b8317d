#include "pages/headless.hpp"

namespace queens::pages {

std::vector<Effect> Headless::settle() {
  std::vector<Effect> others;
  do {
    for (Effect& effect : app_.take_effects()) {
      if (effect.kind == Effect::Kind::start_job) {
        app_.deliver(effect.job, performers_[effect.name].perform(effect.request, [](const Reply&) {}), true);
      } else if (effect.kind == Effect::Kind::cancel_job) {
        performers_.erase(effect.name);
      } else {
        others.push_back(std::move(effect));
      }
    }
    app_.tick();
  } while (app_.is_busy());
  return others;
}

}  // namespace queens::pages
