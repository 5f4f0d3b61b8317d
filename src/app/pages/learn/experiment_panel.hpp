// The panel that runs local searches many times, sums the runs up, and opens any of them.
#pragma once

#include "draw/experiment.hpp"
#include "pages/context.hpp"
#include "pages/controls.hpp"

namespace queens::pages {

class ExperimentPanel {
 public:
  /// Changes a lesson into the one that shows a run.
  using Change = std::function<void(lesson::Lesson&)>;

  explicit ExperimentPanel(Context& context) : context_(context) {}

  lesson::ExperimentPlan plan;

  /// Has the runs made that the plan and the lesson ask for, as far as they are missing.
  void prepare(const lesson::Lesson& lesson);
  /// Until the next prepare().
  void pause();

  void add_controls(Controls& controls, bool shown);
  Panel panel() const;
  void paint(draw::Canvas& canvas) const;
  /// Returns a change if a run was chosen.
  Change input(const Input& input);
  /// Throws InputError while runs are missing.
  Document document() const;

 private:
  struct Layout {
    std::optional<draw::ShareChart> chart;
    draw::TallyTable table;  ///< Of the selected size.
    std::size_t first_row;   ///< The tally that the table begins with.
    draw::Box note;
    draw::RunGrid grid;
  };

  std::vector<MakeRuns> rows_for(const lesson::Lesson& lesson) const;
  void ask_for_more();
  void require_all_runs() const;
  void add_dialog(Controls& controls);

  Layout layout() const;
  std::string note() const;
  std::string describe_run(std::size_t run) const;
  /// The one that the lesson shows, if it is in the selected row.
  std::optional<std::size_t> open_run() const;
  Change opening(std::size_t run) const;
  Change press_key(const std::string& key);

  Context& context_;
  lesson::Lesson lesson_;
  // One of each for every algorithm at every size.
  std::vector<MakeRuns> rows_;
  std::vector<lesson::Tally> tallies_;
  std::vector<std::vector<lesson::Run>> runs_;
  bool is_running_ = false;
  std::size_t selected_ = 0;
  std::optional<std::size_t> pointed_;  ///< A run of the selected row.
};

}  // namespace queens::pages
