// The app with no window, used as a front end uses it.
#pragma once

#include <gmock/gmock.h>

#include <fstream>
#include <sstream>

#include "pages/headless.hpp"

namespace queens::pages {

class User {
 public:
  explicit User(const Host& host = {}, const Settings& settings = {}) : app(host, settings) {}

  void wait(Time time = std::chrono::seconds(1)) {
    app.set_time(now_ += time);
    for (Effect& effect : headless_.settle()) effects.push_back(std::move(effect));
  }
  void open(const std::string& link) {
    app.open_link(link);
    wait();
  }
  Control control(const std::string& id) {
    const View view = app.view();
    const auto found = std::ranges::find(view.controls, id, &Control::id);
    if (found == view.controls.end()) throw std::runtime_error("there is no control " + id);
    return *found;
  }
  void run(const std::string& id, const std::string& value = {}) {
    EXPECT_TRUE(control(id).offered && control(id).enabled) << id;
    app.run(id, value);
    wait();
  }
  /// Presses the button that shows these words.
  void press(const std::string& label, int times = 1) {
    for (; times > 0; --times) {
      const View view = app.view();
      const auto found = std::ranges::find_if(
          view.controls, [&](const Control& it) { return it.in_bar && it.label == label; });
      ASSERT_NE(found, view.controls.end()) << "no button says " << label;
      run(found->id);
    }
  }
  void drag(Square from, Square to, Time then = std::chrono::seconds(1)) {
    const auto layout = pad().layout();
    app.input("board0", {Input::Kind::press, layout.cell(from).centre()});
    app.input("board0", {Input::Kind::move, layout.cell(to).centre()});
    app.input("board0", {Input::Kind::release, layout.cell(to).centre()});
    wait(then);
  }
  void click(Square square, Time then = std::chrono::seconds(1)) { drag(square, square, then); }

  /// As Back, Forward or a reload does.
  void return_to(const std::string& link) {
    app.open_link(link, true);
    wait();
  }
  void paste(const std::string& text, const std::string& name = {}) {
    app.open_text(text, name);
    wait();
  }
  std::vector<Square> queens() { return app.play().lesson().placed; }
  std::string copied(const std::string& command) {
    run(command);
    return effects.back().text;
  }

  const BoardPad& pad() {
    return app.view().page == "play" ? app.play().board_pad() : app.learn().board_pad();
  }
  std::string said() {
    const lesson::Caption caption = app.view().captions.at(0);
    return caption.badge + ". " + caption.text + " " + caption.note;
  }
  bool shows(const std::string& panel) {
    const View view = app.view();
    return std::ranges::find(view.panels, panel, &Panel::id) != view.panels.end();
  }

  App app;
  std::vector<Effect> effects;

 private:
  Headless headless_{app};
  Time now_ = {};
};

/// Another visit to the same device.
class Reloaded : public User {
 public:
  explicit Reloaded(User& before, const Host& host = {.browser = true}) : User(host, before.app.settings()) {
    return_to(before.app.view().link);
  }
  explicit Reloaded(Reloaded& before) : Reloaded(static_cast<User&>(before)) {}
};

inline std::string file_of_tests(const std::string& name) {
  std::ostringstream text;
  text << std::ifstream(QUEENS_SOURCE_DIR "/tests/" + name).rdbuf();
  return text.str();
}

}  // namespace queens::pages
