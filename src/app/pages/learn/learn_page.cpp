#include "pages/learn/learn_page.hpp"

#include "board/geometry.hpp"

namespace queens::pages {
namespace {

using namespace std::chrono_literals;
using lesson::Lesson;

constexpr Time longest_animation = 260ms;
constexpr Time double_click = 450ms;
constexpr auto language_setting = "learn/language";

std::string panel_setting(std::size_t panel) { return "learn/" + std::string(lesson::panel_names.at(panel)); }

/// The options of a choice between languages, which are not in the order of their enumeration.
constexpr std::array languages = {lesson::Language::cpp, lesson::Language::python, lesson::Language::java,
                                  lesson::Language::pseudocode};

template <class Range, class Value>
int position_in(const Range& range, const Value& value) {
  return static_cast<int>(std::ranges::find(range, value) - range.begin());
}

}  // namespace

LearnPage::LearnPage(Context& context) : context_(context) {
  for (std::size_t panel = 0; panel < panels_.size(); ++panel) {
    const auto setting = context.settings.find(panel_setting(panel));
    panels_[panel] = setting != context.settings.end() && setting->second == "true";
  }
  viewing_.language = static_cast<lesson::Language>(context.setting(language_setting, languages.size()));
}

void LearnPage::open(const Lesson& lesson) {
  open_session(std::make_unique<lesson::Session>(lesson));
  own_.reset();
  panels_ = lesson.panels.value_or(panels_);
  viewing_.language = lesson.language.value_or(viewing_.language);
  viewing_.dots = lesson.dots;
  viewing_.folding = {lesson.unfold};
}

void LearnPage::open_recording(std::string text) {
  own_ = std::make_unique<OwnProgram>(context_, std::move(text));
  open_session(own_->session(false));
  panels_[code] = true;
  panels_[stack] = panels_[tree] = !context_.host.is_narrow();
}

void LearnPage::open_session(std::unique_ptr<lesson::Session> session) {
  transport_.open(std::move(session));
  viewing_.folding.toggled.clear();
  lists_.selected_call.reset();
  last_guess_.first = {-1, -1};
  for (TreePad& pad : trees_) pad.zoom(0);
}

Lesson LearnPage::lesson() const {
  const Lesson now = session().lesson();
  if (own_) return {now.board};
  Lesson saved{now.board, now.algorithm, now.rival, now.goal, now.seed, now.step};
  saved.tuning = now.tuning;
  saved.inside = now.inside;
  saved.level = now.level;
  saved.predict = now.predict;
  saved.dots = viewing_.dots;
  saved.unfold = viewing_.folding.unfold_all;
  if (panels_ != lesson::Panels{}) saved.panels = panels_;
  if (panels_[code]) saved.language = viewing_.language;
  return saved;
}

void LearnPage::restart(const std::function<void(Lesson&)>& change) {
  Lesson next = lesson();
  next.step = next.inside = 0;
  change(next);
  open(next);
}

void LearnPage::open_board(const Board& board) {
  restart([&](Lesson& next) { next.board = board; });
}

void LearnPage::follow_size(int size) {
  const Lesson now = session().lesson();
  if (!own_ && now.step == 0 && is_empty(now.board) && now.board.size != size) open_board({size});
}

Board LearnPage::board() const {
  Board board = scene_.lesson.board;
  const lesson::Picture& picture = scene_.lanes.front().picture;
  board.queens.clear();
  for (int index = 0; index < std::ssize(picture.cells); ++index) {
    if (picture.cells[index].piece != lesson::SquareLook::Piece::none)
      board.queens.push_back({index / board.size, index % board.size});
  }
  return board;
}

bool LearnPage::has_reached(lesson::Until until) const {
  using enum lesson::Until::Kind;
  const lesson::Counters& counters = scene_.lanes.front().moment.counters;
  switch (until.kind) {
    case backtrack: return counters.removals > 0;
    case solution: return counters.solutions > 0;
    case end: return scene_.at_end();
    case inside: return scene_.lesson.inside > 0;
    case call: return lists_.selected_call.has_value();
    case step: return scene_.step() >= until.amount || scene_.at_end();
    case answers: return std::cmp_greater_equal(score().passed, until.amount);
    default: return false;
  }
}

std::string LearnPage::opening_note() const {
  if (!is_empty(scene_.lesson.board)) {
    return "With pins or blocks the code is a little longer: it skips filled rows, and looks at every queen.";
  }
  const std::string goal = "The goal: " + counted(scene_.lesson.board.size, "queen") + ", no two in line. ";
  return goal + context_.click() + " a square to pin a queen. " + context_.right_click() + " to block it.";
}

void LearnPage::update() {
  const Lesson now = session().lesson();
  const bool onward = now.step > scene_.step();
  if (now != scene_.lesson) lists_.selected_call.reset();
  if (now.goal != scene_.lesson.goal) viewing_.folding.toggled.clear();
  if (now.inside > 0 && scene_.lesson.inside == 0 && !panels_[stack]) panels_[code] = true;
  viewing_.labels = context_.labels;
  viewing_.call = lists_.selected_call;
  viewing_.tree = panels_[tree];
  scene_ = transport_.player.session().scene(viewing_);
  if (lesson::Caption& caption = scene_.lanes.front().caption;
      now.step == 0 && !is_comparing() && !now.predict && !context_.guided && caption.note.empty()) {
    caption.note = opening_note();
  }

  if (own_) own_->show(scene_.lanes.front());

  const auto earlier = std::exchange(
      followed_, {now, viewing_.language, viewing_.call, context_.area("code"), context_.area("stack")});
  const Time length = transport_.player.running() ? std::min(longest_animation, transport_.pace() * 2 / 3)
                                                  : longest_animation;
  for (std::size_t lane = 0; lane < 2; ++lane) {
    const lesson::Lane& shown = lane == 0 ? scene_.lanes.front() : scene_.lanes.back();
    boards_[lane].show(shown.picture, onward && length > 50ms ? length : Time::zero());
    trees_[1 + lane].show(shown, earlier != followed_);
  }
  trees_[0].show(scene_.lanes.front(), earlier != followed_);
  lists_.show(scene_.lanes.front(), earlier != followed_);
  if (is_shown(chart)) chart_.prepare(now);
}

void LearnPage::add_controls(Controls& controls) {
  exports_.add_controls(controls, scene_, is_shown(chart));
  transport_.add_controls(controls, scene_, is_shown(code));
  if (own_) {
    const auto compare = [this](bool on) { open_session(own_->session(on)); };
    own_->add_controls(controls, {transport_, compare, [this] { open(lesson()); }}, is_comparing());
  } else {
    add_search_controls(controls);
    add_quiz_controls(controls);
  }
  add_panel_controls(controls);
}

void LearnPage::add_search_controls(Controls& controls) {
  const Lesson& now = scene_.lesson;
  const std::vector<std::string> names = lesson::algorithm_names();
  const int chosen = position_in(names, now.algorithm);
  // The rivals begin after the algorithm itself, so that the first is a different one.
  std::vector<std::string> titles;
  std::vector<std::string> rivals = {""};
  std::vector<std::string> rival_titles = {is_comparing() ? "No comparison" : "Compare with…"};
  for (std::size_t index = 0; index < names.size(); ++index) {
    titles.emplace_back(lesson::algorithms()[index]->title);
    const lesson::Algorithm& rival = *lesson::algorithms()[(chosen + 1 + index) % names.size()];
    if (rival.name == now.algorithm && now.rival != now.algorithm) continue;
    rivals.emplace_back(rival.name);
    rival_titles.push_back("vs " + std::string(rival.title));
  }
  const auto uses = [&](const auto& has) {
    return std::ranges::any_of(now.searches(), has, &lesson::Search::algorithm);
  };

  controls.section("Search");
  controls.size_picker(now.board.size, [this](int size) { open_board({size}); });
  controls
      .choice("algorithm", "Algorithm", "G", titles, chosen,
              [=, this](int index) { restart([&](Lesson& next) { next.algorithm = names[index]; }); })
      .in("top");
  controls
      .choice("compare", "Comparison", "V", rival_titles, position_in(rivals, now.rival),
              [=, this](int index) {
                if (!is_comparing() && index > 0) panels_[tree] = true;  // Pruning is the point of comparing.
                restart([&](Lesson& next) { next.rival = rivals[index]; });
              })
      .in("top")
      .minor(!is_comparing());
  const auto set_seed = [this](std::uint64_t seed) { restart([=](Lesson& next) { next.seed = seed; }); };
  const bool is_random = uses([](const lesson::Algorithm& algorithm) { return algorithm.is_local(); });
  controls.number("seed", "Shuffle number", now.seed, 0, UINT64_MAX, set_seed)
      .in("bottom", "Shuffle")
      .minor()
      .offered_if(is_random);
  controls.button("next-seed", "Shuffle again", "R", [=, seed = now.seed] { set_seed(seed + 1); })
      .offered_if(is_random);
  controls
      .button("clear", "Clear pins and blocks", "Del", [this, size = now.board.size] { open_board({size}); })
      .in("top", "Clear")
      .flat()
      .offered_if(!is_empty(now.board));
  add_editor_control(controls, context_, false);
  controls.gap("top-gap", "top");
  controls
      .toggle("level", "Keep both sides level by placement", "K", now.level,
              [this](bool on) { transport_.player.steer().set_level(on); })
      .in("top", "Keep level")
      .offered_if(is_comparing());
  controls
      .toggle("dots", "Dot the attacked squares", "D", viewing_.dots, [this](bool on) { viewing_.dots = on; })
      .in("timeline", "Dots")
      .minor()
      .offered_if(!now.predict &&
                  (session().track().takes_dots() || (is_comparing() && session().track(1).takes_dots())));
  controls
      .toggle("all", "Find all solutions", "A", now.goal == lesson::Goal::all_solutions,
              [this](bool all) {
                transport_.player.steer().set_goal(all ? lesson::Goal::all_solutions
                                                       : lesson::Goal::first_solution);
              })
      .in("timeline", "Find all")
      .minor()
      .offered_if(uses([](const lesson::Algorithm& one) { return !one.is_local(); }));
}

void LearnPage::add_quiz_controls(Controls& controls) {
  const bool predicting = scene_.lesson.predict;
  controls
      .toggle("predict", "Predict the next move", "Q", predicting,
              [this](bool on) {
                transport_.player.session().set_predicting(on);
                if (!transport_.player.session().jumping()) transport_.player.steer();
              })
      .in("top", "Predict")
      .offered_if(!is_comparing());
  controls
      .button("result", "Copy the result", "Shift+Q",
              [this] {
                const lesson::Score got = score();
                context_.copy("Predict, " + scene_.lanes.front().title + ", " +
                                  counted(scene_.lesson.board.size, "queen") + ": " + with_commas(got.right) +
                                  " of " + counted(got.asked, "answer") +
                                  " right first time, as far as step " + with_commas(scene_.step()) +
                                  (scene_.at_end() ? ", the end" : "") + ".\n",
                              "The result has been copied.");
              })
      .in("caption0")
      .primary()
      .offered_if(predicting && score().asked > 0)
      .shown_if(scene_.at_end());
}

void LearnPage::add_panel_controls(Controls& controls) {
  controls.section("Panels");
  const auto add_panel = [&](PanelIndex panel, const char* name, const char* label, const char* key) {
    controls
        .toggle(std::string(lesson::panel_names[panel]), name, key, panels_[panel],
                [this, panel](bool on) {
                  panels_[panel] = on;
                  context_.settings[panel_setting(panel)] = on ? "true" : "false";
                })
        .in("top", label)
        .offered_if((!is_comparing() || panel >= tree) && !(own_ && panel == chart));
  };
  add_panel(code, "Show the code", "Code", "C");
  add_panel(stack, "Show the call stack", "Stack", "S");
  add_panel(tree, "Show the search tree", "Tree", "T");
  add_panel(chart, "Chart the work against n", "Chart", "W");

  controls
      .choice("language", "Language", "L", {"C++", "Python", "Java", "Pseudocode"},
              position_in(languages, viewing_.language),
              [this](int index) {
                viewing_.language = languages.at(index);
                context_.settings[language_setting] = std::to_string(static_cast<int>(viewing_.language));
              })
      .in("code")
      .flat()
      .offered_if(!own_);
  controls
      .button("copy-code", "Copy the code as a program", "Ctrl+Shift+C; Shift+C",
              [this] {
                context_.copy(session().track().program(viewing_.language),
                              own_ ? "The code has been copied."
                                   : "The code has been copied, with this problem built in.");
              })
      .in("code", "Copy")
      .flat();

  const auto zoom = [this](double factor) {
    return [this, factor] {
      for (TreePad& pad : trees_) pad.zoom(factor);
    };
  };
  controls
      .toggle("unfold", "Unfold the tree", "F", viewing_.folding.unfold_all,
              [this](bool on) { viewing_.folding = {on}; })
      .in("tree", "Unfold")
      .flat();
  controls.button("zoom-out", "Zoom out of the tree", "Shift+Z", zoom(1 / 1.5))
      .in("tree", {}, icon::minus)
      .flat();
  controls.button("zoom-in", "Zoom in on the tree", "Z", zoom(1.5)).in("tree", {}, icon::plus).flat();
  controls.button("fit", "Fit the whole tree", "0", zoom(0)).in("tree", "Fit").flat();
  chart_.add_controls(controls, is_shown(chart));

  // For front ends that set the stack as text.
  controls.section({});
  controls.slider("call", "Look back at a call", 0, static_cast<int>(scene_.lanes.front().stack.size()),
                  [this](int call) {
                    transport_.player.steer();
                    lists_.selected_call = call == lists_.selected_call ? std::nullopt : std::optional(call);
                  });
}

void LearnPage::show(View& view) const {
  const lesson::Lane& first = scene_.lanes.front();
  view.title = counted(scene_.lesson.board.size, "queen") + ": " + first.title;
  if (own_) view.title = first.title;
  view.place = scene_.lesson.algorithm + " " + scene_.lesson.rival;
  for (std::size_t lane = 0; lane < scene_.lanes.size(); ++lane) {
    view.panels.push_back(boards_[lane].panel(lane == 0 ? "Board" : "Second board"));
    view.captions.push_back(scene_.lanes[lane].caption);
    if (is_shown(tree) && is_comparing())
      view.panels.push_back(trees_[1 + lane].panel(scene_.lanes[lane].title));
  }
  if (is_shown(code)) {
    view.panels.push_back(lists_.code_panel());
    view.code = first.code;
  }
  if (is_shown(stack)) {
    view.panels.push_back(lists_.stack_panel());
    view.stack = first.stack;
    view.no_stack = first.no_stack;
    view.selected_call = lists_.selected_call;
  }
  if (is_shown(tree) && !is_comparing()) view.panels.push_back(trees_[0].panel(draw::tree_heading(first)));
  if (is_shown(chart)) view.panels.push_back(chart_.panel());
  if (own_ && !is_comparing() && own_->has_output()) view.panels.push_back(own_->output_panel());
  // Any faster, and the sentences would only interrupt each other.
  if (transport_.player.running() && transport_.pace() < lesson::default_pace) view.announcement = "Running.";
}

void LearnPage::paint(const std::string& panel, draw::Canvas& canvas) const {
  if (panel.starts_with("board")) return boards_.at(panel == "board0" ? 0 : 1).paint(canvas);
  if (panel.starts_with("tree"))
    return trees_.at(panel == "tree" ? 0 : panel == "tree0" ? 1 : 2).paint(canvas);
  if (panel == "chart") return paint_chart(canvas, context_.area(panel), chart_.chart(), context_.theme);
  if (panel == "output") return own_ ? own_->paint_output(canvas) : void();
  lists_.paint(panel, canvas);
}

void LearnPage::choose_square(const Gesture& gesture) {
  const bool block = gesture.kind == Gesture::Kind::mark;
  if (scene_.lesson.predict) {
    const auto [square, time] = std::exchange(last_guess_, {gesture.square, context_.now});
    if (block || (square == gesture.square && context_.now - time < double_click)) return;
    transport_.player.steer().answer(gesture.square, context_.labels);
  } else if (context_.guided || own_) {
    context_.notify("Here the program makes the moves. Use the buttons under the board.");
  } else if (scene_.step() > 0) {
    context_.notify("To pin a queen or block a square, first rewind to the start.");
  } else {
    restart([&](Lesson& next) {
      auto& squares = block ? next.board.blocked : next.board.queens;
      std::erase(block ? next.board.queens : next.board.blocked, gesture.square);
      if (std::erase(squares, gesture.square) == 0) squares.push_back(gesture.square);
    });
  }
}

bool LearnPage::input(const std::string& panel, const Input& input) {
  if (panel.starts_with("board")) {
    const std::optional<Gesture> gesture = boards_.at(panel == "board0" ? 0 : 1).input(input);
    if (gesture) choose_square(*gesture);
    return gesture.has_value();
  }
  if (panel.starts_with("tree")) {
    const auto wish = trees_.at(panel == "tree" ? 0 : panel == "tree0" ? 1 : 2).input(input);
    if (!wish) return false;
    std::set<lesson::Step>& toggled = viewing_.folding.toggled;
    if (!wish->fold) transport_.player.steer().show_step(panel == "tree1" ? 1 : 0, wish->node);
    if (wish->fold && toggled.erase(wish->node) == 0) toggled.insert(wish->node);
    return true;
  }
  if (panel == "output" && own_) own_->scroll_output(input);
  if (panel == "output") return input.kind == Input::Kind::scroll;
  if (panel == "chart" || input.kind == Input::Kind::move) return false;
  lists_.input(panel, input);
  if (lists_.selected_call) transport_.player.steer();
  return true;
}

}  // namespace queens::pages
