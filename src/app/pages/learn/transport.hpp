// The player, and the controls that move it along the timeline.
#pragma once

#include "pages/context.hpp"
#include "pages/controls.hpp"

namespace queens::pages {

class Transport {
 public:
  explicit Transport(Context& context) : context_(context) {}

  lesson::Player player;

  void open(std::unique_ptr<lesson::Session> session);
  lesson::Pace pace() const;
  /// `with_code` says whether the code is in view, where a step into a test would be seen.
  /// `quiz_again` is what the main button does at the end of a quiz.
  void add_controls(Controls& controls, const lesson::Scene& scene, bool with_code,
                    const std::function<void()>& quiz_again = {});

 private:
  void add_main_button(Controls& controls, const lesson::Scene& scene,
                       const std::function<void()>& quiz_again);
  void add_jumps(Controls& controls, const lesson::Scene& scene, bool with_code);
  void add_timeline(Controls& controls, const lesson::Scene& scene);
  void add_speed(Controls& controls, bool level);

  Context& context_;
  int speed_ = 3;
  bool moves_only_ = false;
};

}  // namespace queens::pages
