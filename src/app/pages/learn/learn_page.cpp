#include "pages/learn/learn_page.hpp"

#include "board/geometry.hpp"
#include "pages/export/sheets.hpp"

namespace queens::pages {
namespace {

using namespace std::chrono_literals;
using lesson::Lesson;

constexpr Time double_click = 450ms;
constexpr auto settings_dialog = "Settings of the search";
constexpr auto language_setting = "learn/language";

/// The options of a choice between languages, which are not in the order of their enumeration.
constexpr std::array languages = {lesson::Language::cpp, lesson::Language::python, lesson::Language::java,
                                  lesson::Language::pseudocode};

template <class Range, class Value>
int position_in(const Range& range, const Value& value) {
  return static_cast<int>(std::ranges::find(range, value) - range.begin());
}

}  // namespace

LearnPage::LearnPage(Context& context) : SearchPage(context, lesson::PageName::learn, {}) {
  viewing_.language = static_cast<lesson::Language>(context.setting(language_setting, languages.size()));
}

void LearnPage::open(const Lesson& lesson, const Arrival& arrival) {
  open_session(std::make_unique<lesson::Session>(lesson));
  attempts_.open(arrival.stop);
  last_guess_.first = {-1, -1};
  chart_.set_measure(lesson.measure);
  experiment_.plan = lesson.experiment;
  panels_ = lesson.panels.value_or(panels_);
  viewing_.language = lesson.language.value_or(viewing_.language);
  viewing_.dots = lesson.dots;
  viewing_.folding = {lesson.unfold};
}

Lesson LearnPage::lesson() const {
  const Lesson now = session().lesson();
  Lesson saved{now.board, now.algorithm, now.rival, now.goal, now.seed, now.step};
  saved.tuning = now.tuning;
  saved.experiment = experiment_.plan;
  saved.inside = now.inside;
  saved.level = now.level;
  saved.predict = now.predict;
  saved.dots = viewing_.dots;
  saved.unfold = viewing_.folding.unfold_all;
  saved.panels = panels_;
  if (panels_[chart]) saved.measure = chart_.measure();
  if (panels_[code]) saved.language = viewing_.language;
  return saved;
}

void LearnPage::restart(const std::function<void(Lesson&)>& change) {
  Lesson next = lesson();
  next.step = next.inside = 0;
  change(next);
  open(next, {.stop = context_.guided ? attempts_.stop() : ""});
}

void LearnPage::open_board(const Board& board) {
  restart([&](Lesson& next) { next.board = board; });
}

void LearnPage::follow_size(int size) {
  const Lesson now = session().lesson();
  if (now.step == 0 && is_empty(now.board) && now.board.size != size) open_board({size});
}

Document LearnPage::document(const ExportOptions& options) {
  if (options.subject == Subject::experiment) return experiment_.document();
  if (options.subject != Subject::chart) return SearchPage::document(options);
  if (!chart_.is_measured()) throw InputError("the chart is still being measured");
  return chart_sheet(chart_.chart(), context_.theme);
}

bool LearnPage::has_reached(lesson::Until until) const {
  using enum lesson::Until::Kind;
  const lesson::Counters& counters = scene_.lanes.front().moment.counters;
  switch (until.kind) {
    case backtrack: return counters.removals > 0;
    case solution: return counters.solutions > 0;
    case stuck: return scene_.at_end() && counters.solutions == 0;
    case end: return scene_.at_end();
    case inside: return scene_.lesson.inside > 0;
    case call: return lists_.selected_call.has_value();
    case step: return scene_.step() >= until.amount || scene_.at_end();
    case answers: return std::cmp_greater_equal(score().passed, until.amount);
    default: return false;
  }
}

void LearnPage::annotate(lesson::Scene& scene) {
  std::string& note = scene.lanes.front().caption.note;
  if (scene.step() > 0 || is_comparing() || scene.lesson.predict || context_.guided || !note.empty()) return;
  note = is_empty(scene.lesson.board)
             ? "The goal: " + counted(scene.lesson.board.size, "queen") + ", no two in line. " +
                   context_.click() + " a square to pin a queen. " + context_.right_click() + " to block it."
             : "With pins or blocks the code is a little longer: it skips filled rows, and looks at every "
               "queen.";
}

void LearnPage::update() {
  SearchPage::update();
  attempts_.keep(scene_);
  if (is_shown(chart)) chart_.prepare(scene_.lesson);
  is_shown(experiment) ? experiment_.prepare(scene_.lesson) : experiment_.pause();
}

void LearnPage::add_controls(Controls& controls) {
  exports_.add_controls(controls, scene_);
  controls.section("File");
  controls
      .button("export-chart", "Export the chart…", "Shift+E",
              [this] { context_.save(document({Subject::chart})); })
      .offered_if(is_shown(chart));
  transport_.add_controls(controls, scene_, is_shown(code), [this] { attempts_.begin_again(); });
  add_search_controls(controls);
  add_settings(controls);
  attempts_.add_controls(controls, scene_);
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
  const bool is_random = scene_.has_local_search();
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
      .offered_if(scene_.has_recursion());
}

void LearnPage::add_settings(Controls& controls) {
  const Lesson& now = scene_.lesson;
  std::vector<lesson::Setting> settings;
  for (const lesson::Algorithm* algorithm : lesson::algorithms()) {
    if (algorithm->name == now.algorithm || algorithm->name == now.rival)
      settings.insert(settings.end(), algorithm->settings.begin(), algorithm->settings.end());
  }
  // Those of two searches would not fit into the bar.
  controls
      .button("settings", "Settings of the search…", "Shift+S", [this] { context_.dialog = settings_dialog; })
      .in("bottom", "Settings…")
      .flat()
      .minor()
      .shown_if(is_comparing())
      .offered_if(!settings.empty());
  controls.section({});
  for (const lesson::Setting& setting : settings) {
    const std::string name(setting.name);
    const auto add = [&](const std::string& id, const char* bar) -> Controls::Entry& {
      const auto set = [=, this](std::uint64_t value) {
        restart([&](Lesson& next) { setting.set(next.tuning, static_cast<int>(value)); });
      };
      return controls.number(id, capitalised(name), setting.in(now.tuning), setting.least, setting.most, set)
          .in(bar);
    };
    add(name, "bottom").minor().offered_if(!is_comparing());
    add("set-" + name, "dialog").offered_if(context_.dialog == settings_dialog);
  }
  controls.section("Search");
}

void LearnPage::add_panel_controls(Controls& controls) {
  controls.section("Panels");
  add_panel_switch(controls, code, "Show the code", "Code", "C");
  add_stack_and_tree_controls(controls);
  add_panel_switch(controls, chart, "Chart the work against n", "Chart", "W");
  chart_.add_controls(controls, is_shown(chart));
  add_panel_switch(controls, experiment, "Experiment with many runs",
                   context_.host.is_narrow() ? "Runs" : "Experiment", "E");
  experiment_.add_controls(controls, is_shown(experiment));

  controls
      .choice("language", "Language", "L", {"C++", "Python", "Java", "Pseudocode"},
              position_in(languages, viewing_.language),
              [this](int index) {
                viewing_.language = languages.at(index);
                context_.workspace.set(language_setting, std::to_string(static_cast<int>(viewing_.language)));
              })
      .in("code")
      .flat();
  controls
      .button("copy-code", "Copy the code as a program", "Ctrl+Shift+C; Shift+C",
              [this] {
                context_.copy(session().track().program(viewing_.language),
                              "The code has been copied, with this problem built in.");
              })
      .in("code", "Copy")
      .flat();
}

void LearnPage::show(View& view) const {
  view.title = counted(scene_.lesson.board.size, "queen") + ": " + scene_.lanes.front().title;
  view.place = scene_.lesson.algorithm + " " + scene_.lesson.rival;
  SearchPage::show(view);
  if (is_shown(chart)) view.panels.push_back(chart_.panel());
  if (is_shown(experiment)) view.panels.push_back(experiment_.panel());
}

void LearnPage::paint(const std::string& panel, draw::Canvas& canvas) const {
  if (panel == "chart") return paint_chart(canvas, context_.area(panel), chart_.chart(), context_.theme);
  if (panel == "experiment") return experiment_.paint(canvas);
  SearchPage::paint(panel, canvas);
}

bool LearnPage::input(const std::string& panel, const Input& input) {
  if (panel != "experiment") return SearchPage::input(panel, input);
  const ExperimentPanel::Change change = experiment_.input(input);
  if (change) restart(change);
  return change != nullptr;
}

void LearnPage::choose_square(const Gesture& gesture) {
  const bool block = gesture.kind == Gesture::Kind::mark;
  if (scene_.lesson.predict) {
    const auto [square, time] = std::exchange(last_guess_, {gesture.square, context_.now});
    if (block || (square == gesture.square && context_.now - time < double_click)) return;
    transport_.player.steer().answer(gesture.square, context_.labels);
  } else if (context_.guided) {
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

}  // namespace queens::pages
