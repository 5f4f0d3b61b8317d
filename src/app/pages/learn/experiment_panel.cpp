#include "pages/learn/experiment_panel.hpp"

#include "draw/shapes.hpp"

namespace queens::pages {
namespace {

constexpr auto experiment_id = "experiment";
constexpr auto set_up_experiment = "Set up the experiment";
/// Run k has seed k, so its number is its Shuffle number.
constexpr std::uint64_t seed_of_first_run = 1;

}  // namespace

std::vector<MakeRuns> ExperimentPanel::rows_for(const lesson::Lesson& lesson) const {
  const std::vector in_view = {lesson.algorithm, lesson.rival};
  const std::vector<std::string>& wanted = plan.algorithms.empty() ? in_view : plan.algorithms;
  const auto [first, last] = plan.sizes.value_or(std::pair{lesson.board.size, lesson.board.size});
  std::vector<MakeRuns> rows;
  for (int size = first; size <= last; ++size) {
    for (const std::string& name : lesson::local_search_names()) {
      if (std::ranges::find(wanted, name) == wanted.end()) continue;
      rows.push_back(
          {plan.sizes ? Board{size} : lesson.board, name, lesson.tuning, seed_of_first_run, plan.runs});
    }
  }
  return rows;
}

void ExperimentPanel::prepare(const lesson::Lesson& lesson) {
  lesson_ = lesson;
  if (std::vector<MakeRuns> rows = rows_for(lesson); rows != rows_) {
    pause();
    rows_ = std::move(rows);
    runs_.assign(rows_.size(), {});
    tallies_.clear();
    selected_ = 0;
    pointed_.reset();
    for (const MakeRuns& row : rows_) {
      if (row.board == lesson.board && row.algorithm == lesson.algorithm) selected_ = tallies_.size();
      tallies_.push_back({&lesson::find_algorithm(row.algorithm), row.board.size});
    }
  }
  if (!is_running_) ask_for_more();
}

void ExperimentPanel::pause() {
  if (std::exchange(is_running_, false)) context_.cancel_job(experiment_id);
}

void ExperimentPanel::ask_for_more() {
  std::size_t row = 0;
  while (row < rows_.size() && std::ssize(runs_[row]) == rows_[row].runs) ++row;
  is_running_ = row < rows_.size();
  if (!is_running_) return;
  MakeRuns rest = rows_[row];
  rest.first_seed += runs_[row].size();
  rest.runs -= static_cast<int>(runs_[row].size());
  context_.start_job(experiment_id, std::move(rest), [this, row](const Reply& reply, bool) {
    const auto* made = std::get_if<RunsMade>(&reply);
    if (made == nullptr) return;
    for (const lesson::Run& run : made->runs) tallies_[row].add(runs_[row].emplace_back(run));
    ask_for_more();
  });
}

void ExperimentPanel::require_all_runs() const {
  if (rows_.empty()) throw InputError("an experiment is for a local search, such as hill");
  if (is_running_) throw InputError("the experiment has not finished");
}

Document ExperimentPanel::document() const {
  require_all_runs();
  const draw::ExperimentSheet sheet{tallies_, lesson_.tuning};
  return {experiment_id, draw::ExperimentSheet::title, lesson::describe(tallies_), sheet.size(),
          [sheet, theme = context_.theme](draw::Canvas& canvas, int) { sheet.paint(canvas, theme); }};
}

void ExperimentPanel::add_controls(Controls& controls, bool shown) {
  const auto add = [&](const char* id, const char* name, const char* keys, const char* label,
                       std::function<void()> act) {
    controls.button(id, name, keys, std::move(act)).in(experiment_id, label).flat().offered_if(shown);
  };
  add("experiment-plan", "Set up the experiment…", "Shift+U", "Set up…",
      [this] { context_.dialog = set_up_experiment; });
  controls.section("File");
  add("experiment-csv", "Export the experiment as CSV…", "Shift+V", "CSV", [this] {
    require_all_runs();
    std::string csv = lesson::csv_heading();
    for (const lesson::Tally& tally : tallies_) csv += csv_row(tally, lesson_.tuning, seed_of_first_run);
    context_.effects.push_back({Effect::Kind::save, std::move(csv), "experiment.csv"});
  });
  add("experiment-chart", "Export the experiment as a chart…", "Shift+J", "Export",
      [this] { context_.save(document()); });
  if (shown && context_.dialog == set_up_experiment) add_dialog(controls);
  controls.section("Panels");
}

void ExperimentPanel::add_dialog(Controls& controls) {
  controls.section({});
  const auto add_number = [&](const char* id, const char* name, int value, int most, auto set) {
    controls.number(id, name, value, 1, most, [set](std::uint64_t typed) { set(static_cast<int>(typed)); })
        .in("dialog");
  };
  const auto set_sizes = [this](int first, int last) {
    plan.sizes = {first, last};
    if (first == last && first == lesson_.board.size) plan.sizes.reset();
  };
  const int first = rows_.front().board.size;
  const int last = rows_.back().board.size;
  add_number("experiment-runs", "Runs", plan.runs, lesson::ExperimentPlan::most_runs,
             [this](int runs) { plan.runs = runs; });
  add_number("experiment-from", "From size", first, lesson::max_size,
             [=](int size) { set_sizes(size, std::max(size, last)); });
  add_number("experiment-to", "To size", last, lesson::max_size,
             [=](int size) { set_sizes(std::min(size, first), size); });

  std::vector<std::string> chosen;
  for (const MakeRuns& row : std::span(rows_).first(draw::count_algorithms(tallies_)))
    chosen.push_back(row.algorithm);
  for (const std::string& name : lesson::local_search_names()) {
    controls
        .toggle("experiment-" + name, std::string(lesson::find_algorithm(name).title), {},
                std::ranges::count(chosen, name) > 0,
                [=, this](bool on) {
                  if (!on && chosen.size() == 1)
                    throw InputError("An experiment needs an algorithm. Choose another first.");
                  plan.algorithms = chosen;
                  on ? plan.algorithms.push_back(name) : void(std::erase(plan.algorithms, name));
                })
        .in("dialog");
  }
}

ExperimentPanel::Layout ExperimentPanel::layout() const {
  const draw::Theme& theme = context_.theme;
  draw::Box rest = context_.area(experiment_id).inset(2, 0, 4, 2);
  const auto take = [&](double height) {
    return draw::Box{rest.left, std::exchange(rest, rest.inset(0, height, 0, 0)).top, rest.width, height};
  };
  const std::size_t algorithms = draw::count_algorithms(tallies_);
  const auto lines = static_cast<double>(algorithms + 2);  // With the headings and the note.
  const bool has_chart = tallies_.size() > algorithms;
  const double line = std::min(theme.px(24), rest.height * (has_chart ? 0.45 : 0.7) / lines);
  std::optional<draw::ShareChart> chart;
  if (has_chart) chart.emplace(take(0.6 * (rest.height - lines * line)), tallies_, theme);
  const std::size_t first_row = selected_ - selected_ % algorithms;
  const draw::TallyTable table{take((lines - 1) * line), line,
                               std::span(tallies_).subspan(first_row, algorithms), algorithms};
  const draw::Box note = take(1.1 * line);
  return {chart, table, first_row, note, {rest, static_cast<std::size_t>(rows_.front().runs), theme}};
}

std::string ExperimentPanel::describe_run(std::size_t run) const {
  const lesson::Run& made = runs_[selected_][run];
  return "Run " + with_commas(run + seed_of_first_run) + (made.solved ? ": solved in " : ": stuck after ") +
         counted(made.moves, "move") + ".";
}

std::string ExperimentPanel::note() const {
  if (pointed_) return describe_run(*pointed_);
  std::uint64_t made = 0;
  for (const lesson::Tally& tally : tallies_) made += tally.runs;
  if (is_running_)
    return "Running: " + with_commas(made) + " of " + with_commas(rows_.size() * rows_.front().runs) + "…";
  return counted(rows_.front().runs, "run") + ", green if solved. " + context_.click() + " one to open it.";
}

std::optional<std::size_t> ExperimentPanel::open_run() const {
  const MakeRuns& row = rows_[selected_];
  const std::uint64_t run = lesson_.seed - seed_of_first_run;
  const bool in_view =
      row.board == lesson_.board && (row.algorithm == lesson_.algorithm || row.algorithm == lesson_.rival);
  return in_view && run < runs_[selected_].size() ? std::optional(static_cast<std::size_t>(run))
                                                  : std::nullopt;
}

Panel ExperimentPanel::panel() const {
  Panel panel{experiment_id,
              "Experiment",
              pointed_ ? describe_run(*pointed_) : lesson::describe(layout().table.tallies),
              context_.revision + context_.frame,
              {"Up", "Down", "Left", "Right", "Return"}};
  if (pointed_) panel.tip = describe_run(*pointed_) + " " + context_.click() + " to open it.";
  return panel;
}

void ExperimentPanel::paint(draw::Canvas& canvas) const {
  if (rows_.empty()) return;
  const draw::Theme& theme = context_.theme;
  const auto [chart, table, first_row, note_box, grid] = layout();
  if (chart) chart->paint(canvas, selected_, theme);
  table.paint(canvas, selected_ - first_row, theme);
  paragraph(canvas, note_box, draw::Align::left, note(), {theme.px(12)}, theme.muted);
  grid.paint(canvas, runs_[selected_], theme);
  for (const auto& [run, colour] : {std::pair{open_run(), theme.accent}, {pointed_, theme.text}}) {
    if (run) canvas.box(grid.cell(*run).inset(-1), 3, draw::clear, {colour, 2});
  }
}

ExperimentPanel::Change ExperimentPanel::opening(std::size_t run) const {
  return [row = rows_[selected_], run](lesson::Lesson& lesson) {
    if (row.algorithm != lesson.rival) lesson.algorithm = row.algorithm;
    lesson.board = row.board;
    lesson.seed = seed_of_first_run + run;
    lesson.step = lesson.predict ? 0 : lesson::last_step;
  };
}

ExperimentPanel::Change ExperimentPanel::press_key(const std::string& key) {
  if (key == "Return") return pointed_ ? opening(*pointed_) : nullptr;
  if (key == "Up" || key == "Down") {
    selected_ = (selected_ + (key == "Up" ? rows_.size() - 1 : 1)) % rows_.size();
    pointed_.reset();
  } else if (const std::size_t runs = runs_[selected_].size(); runs > 0) {
    pointed_ = pointed_ ? (*pointed_ + (key == "Left" ? runs - 1 : 1)) % runs : open_run().value_or(0);
  }
  return nullptr;
}

ExperimentPanel::Change ExperimentPanel::input(const Input& input) {
  using Kind = Input::Kind;
  if (rows_.empty()) return nullptr;
  if (input.kind == Kind::key) return press_key(input.key);
  const auto [chart, table, first_row, note_box, grid] = layout();
  const bool points = input.kind == Kind::move || input.kind == Kind::press || input.kind == Kind::release;
  pointed_ = points ? grid.run_at(input.at) : std::nullopt;
  if (pointed_ >= runs_[selected_].size()) pointed_.reset();
  if (input.kind != Kind::release) return nullptr;
  if (pointed_) return opening(*pointed_);
  if (chart && input.at.y < table.area.top) selected_ = chart->nearest(input.at);
  for (std::size_t row = 0; row < table.tallies.size(); ++row) {
    if (table.row(row).contains(input.at)) selected_ = first_row + row;
  }
  return nullptr;
}

}  // namespace queens::pages
