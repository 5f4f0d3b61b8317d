#include "pages/learn/work_chart.hpp"

namespace queens::pages {
namespace {

constexpr std::array<std::string_view, 3> measures = {"Placements", "Tests", "Steps"};
constexpr std::array<std::string_view, 3> measure_names = {"", "tests", "steps"};

}  // namespace

void WorkChart::prepare(const lesson::Lesson& lesson) {
  // As far as the textbook gets in a fraction of a second.
  const bool for_all = lesson.goal == lesson::Goal::all_solutions;
  MeasureWork wanted{4, for_all ? 12 : 20, lesson.goal, lesson.seed, 20'000'000, {}, lesson.tuning};
  // The local search in view, or else the first. None finds all solutions.
  for (const std::string& name : {lesson::local_search_names().front(), lesson.rival, lesson.algorithm}) {
    if (!for_all && !name.empty() && lesson::find_algorithm(name).is_local()) wanted.local_search = name;
  }
  if (std::exchange(asked_, wanted) == wanted) return;
  measured_ = {};
  context_.start_job("chart", *asked_, [this](const Reply& reply, bool) {
    if (const auto* measured = std::get_if<Measured>(&reply)) measured_ = *measured;
  });
}

void WorkChart::add_controls(Controls& controls, bool shown) {
  controls
      .choice("measure", "Charted work", "Shift+W", {measures.begin(), measures.end()}, measure_,
              [this](int measure) { measure_ = measure; })
      .in("chart")
      .flat()
      .offered_if(shown);
}

std::string WorkChart::measure() const { return std::string(measure_names.at(measure_)); }

void WorkChart::set_measure(const std::string& name) {
  const auto found = std::ranges::find(measure_names, name);
  measure_ = found == measure_names.end() ? 0 : static_cast<int>(found - measure_names.begin());
}

draw::Chart WorkChart::chart() const {
  if (!is_measured()) return {"Measuring…"};
  draw::Chart chart{std::string(measures.at(measure_)) +
                        (asked_->goal == lesson::Goal::all_solutions ? " to find all solutions"
                                                                     : " to the first solution") +
                        ", log scale",
                    asked_->first_size, asked_->last_size};
  for (std::size_t index = 0; index < measured_.work.size(); ++index) {
    if (measured_.work[index].empty()) continue;
    auto& series =
        chart.series.emplace_back(draw::Chart::Series{std::string(lesson::algorithms()[index]->title)});
    for (const auto& work : measured_.work[index]) series.values.push_back(work.at(measure_));
  }
  return chart;
}

Panel WorkChart::panel() const {
  const draw::Chart shown = chart();
  std::string words = shown.title + ".";
  for (const auto& [name, values] : shown.series) {
    words += " " + name + ": " + with_commas(values.back()) +
             " at n = " + std::to_string(shown.first_size + std::ssize(values) - 1) + ".";
  }
  return {"chart", "Work against n", words, context_.revision};
}

}  // namespace queens::pages
