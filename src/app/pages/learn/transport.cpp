#include "pages/learn/transport.hpp"

namespace queens::pages {
namespace {

using namespace std::chrono_literals;
using lesson::Jump;
using lesson::Pace;
using lesson::Step;

constexpr std::array<Pace, 12> paces = {
    2s, 1200ms, 700ms, lesson::default_pace, 200ms, 100ms, 50ms, 20ms, 5ms, 1ms, 100us, 0us};
constexpr int fastest = paces.size() - 1;

/// A slider counts in int, so on a longer timeline each of its notches is several steps.
constexpr Step most_notches = 1'000'000'000;
constexpr auto go_to_step = "Go to a step";

std::string describe_pace(Pace pace, const std::string& unit) {
  if (pace == Pace::zero()) return "flat out";
  if (pace < 20ms) return with_commas(1s / pace) + " a second";
  if (pace < 1s) return std::to_string(pace / 1ms) + " ms a " + unit;
  return std::to_string(pace / 1s) + (pace % 1s == 0s ? "" : "." + std::to_string(pace % 1s / 100ms)) +
         " s a " + unit;
}

/// A running search would only pass by what the course is waiting for.
bool needs_single_steps(const Context& context) {
  return context.awaited == lesson::Until::Kind::inside || context.awaited == lesson::Until::Kind::call;
}

}  // namespace

void Transport::open(std::unique_ptr<lesson::Session> session) {
  session->set_moves_only(moves_only_);
  player.open(std::move(session));
}

Pace Transport::pace() const { return paces.at(speed_); }

void Transport::add_main_button(Controls& controls, const lesson::Scene& scene,
                                const std::function<void()>& quiz_again) {
  const bool running = player.running();
  const bool is_quiz_over = scene.lesson.predict && scene.at_end();
  controls
      .button("play", "Start or pause", "Space",
              [=, this] { is_quiz_over ? quiz_again() : player.play_or_pause(context_.now); })
      .in("bottom",
          running             ? "Pause"
          : scene.step() == 0 ? "Start"
          : scene.at_end()    ? "Again"
                              : "Go on",
          running ? icon::pause : icon::play)
      .primary()
      // It would make the very move that is being asked for.
      .enabled_if(running || !player.session().asking())
      .offered_if(!needs_single_steps(context_));
}

void Transport::add_controls(Controls& controls, const lesson::Scene& scene, bool with_code,
                             const std::function<void()>& quiz_again) {
  const std::size_t first = controls.entries.size();
  controls.section("Run");
  add_main_button(controls, scene, quiz_again);
  add_jumps(controls, scene, with_code);
  add_timeline(controls, scene);
  add_speed(controls, scene.lesson.level);
  // When a course asks a question, these would only tempt the learner to pass it by.
  if (!context_.guided || !player.session().asking()) return;
  for (std::size_t index = first; index < controls.entries.size(); ++index) controls.entries[index].minor();
}

void Transport::add_jumps(Controls& controls, const lesson::Scene& scene, bool with_code) {
  const auto add = [&](const char* id, const char* name, const char* keys, Jump jump) -> Controls::Entry& {
    return controls.button(id, name, keys, [this, jump] { player.steer().jump(jump); });
  };
  const auto add_leap = [&](const char* id, const char* name, const char* keys, Jump jump, const char* label,
                            icon::Path picture) {
    // A local search makes no calls and has one solution, and its settings need the room.
    add(id, name, keys, jump)
        .in("bottom", label, picture)
        .flat()
        .minor()
        .shown_if(scene.has_recursion())
        .offered_if(!scene.lesson.level && (scene.has_recursion() || jump >= Jump::next_backtrack));
  };
  add("rewind", "Stop and rewind", "Home", Jump::start).in("bottom", {}, icon::rewind);
  add("back", "Step back", "Left; PgUp", Jump::back).in("bottom", "Back", icon::back);
  add("forward", "Step forward", "Right; PgDown", Jump::forward)
      .in("bottom", player.session().asking() ? "Skip" : "Step", icon::forward)
      .primary(needs_single_steps(context_));
  add("into", "Step into the test", "I", Jump::into)
      .in("bottom", "Step in", icon::into)
      .shown_if(with_code)
      .offered_if(player.session().track().has_inner_steps() && scene.lanes.size() == 1 &&
                  !scene.lesson.predict);
  add_leap("over", "Skip over the next call", "O", Jump::over, "Skip call", icon::over);
  add_leap("out", "Run until this call returns", "U", Jump::out, "Return", icon::out);
  add_leap("backtrack", scene.has_recursion() ? "Next backtrack" : "Next restart or generation", "B",
           Jump::next_backtrack, "Backtrack", icon::backtrack);
  add_leap("previous-solution", "Previous solution", "P", Jump::previous_solution, "",
           icon::previous_solution);
  add_leap("solution", "Next solution", "N", Jump::next_solution, "Solution", icon::next_solution);
  add("end", "Go to the end", "End", Jump::end);
  controls.gap("bottom-gap", "bottom");
}

void Transport::add_timeline(Controls& controls, const lesson::Scene& scene) {
  controls.button("go-to", "Go to a step…", "Ctrl+G", [this] { context_.dialog = go_to_step; });
  controls.section({});
  controls
      .number("step", "Step", scene.step(), 0, 999'999'999'999'999,
              [this](Step step) {
                context_.dialog.clear();
                player.steer().seek(step);
              })
      .in("dialog")
      .offered_if(context_.dialog == go_to_step);

  const Step horizon = scene.horizon;
  const Step per_notch = horizon / most_notches + 1;
  const auto most = static_cast<int>(horizon / per_notch);
  const auto words = [&](Step step) {
    // Kept level, the last notch is the finish and no placement.
    const Step last = horizon - (scene.lesson.level && scene.complete ? 1 : 0);
    return (scene.lesson.level ? "placement " : "step ") + with_commas(std::min(step, last)) + " of " +
           with_commas(last) + (scene.complete ? "" : "+");
  };
  controls
      .slider("timeline", "Timeline", static_cast<int>(scene.step() / per_notch), most,
              [=, this](int notch) { player.steer().seek(notch == most ? horizon : notch * per_notch); })
      .in("timeline")
      .primary()
      .control.value = words(scene.step());
  controls.text("position", "Position", "timeline", words(scene.step()), words(horizon));
}

void Transport::add_speed(Controls& controls, bool level) {
  const auto set_speed = [this](int speed) {
    speed_ = std::clamp(speed, 0, fastest);
    player.set_pace(pace(), context_.now);
  };
  const std::string words = describe_pace(pace(), moves_only_ || level ? "move" : "step");
  controls.section("Run");
  controls.button("faster", "Faster", "+; =", [=, this] { set_speed(speed_ + 1); });
  controls.button("slower", "Slower", "-", [=, this] { set_speed(speed_ - 1); });
  controls
      .toggle("moves-only", "Show only the moves", "M", moves_only_,
              [this](bool on) {
                moves_only_ = on;
                player.session().set_moves_only(on);
              })
      .in("timeline", "Moves only")
      .minor()
      .offered_if(!level);
  controls.slider("speed", "Speed", speed_, fastest, set_speed).in("timeline").minor().control.value = words;
  controls.text("pace", "Pace", "timeline", words, "400 ms a move").minor();
}

}  // namespace queens::pages
