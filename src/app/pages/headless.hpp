// Running the app with no window, for exports from the command line and for tests.
#pragma once

#include "pages/app.hpp"

namespace queens::pages {

class Headless {
 public:
  explicit Headless(App& app) : app_(app) {}

  /// Performs jobs on this thread and finishes any jump. Returns the other effects.
  std::vector<Effect> settle();

 private:
  App& app_;
  std::map<std::string, Performer> performers_;
};

}  // namespace queens::pages
