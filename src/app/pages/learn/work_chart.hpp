// The panel that charts the algorithms' work against n.
#pragma once

#include "draw/chart.hpp"
#include "pages/context.hpp"
#include "pages/controls.hpp"

namespace queens::pages {

class WorkChart {
 public:
  explicit WorkChart(Context& context) : context_(context) {}

  /// Has the work measured for the lesson's goal, seed and settings, unless it has been.
  void prepare(const lesson::Lesson& lesson);
  void add_controls(Controls& controls, bool shown);
  bool is_measured() const { return !measured_.work.empty(); }
  /// By its name in a lesson, which is empty for the first.
  std::string measure() const;
  void set_measure(const std::string& name);
  draw::Chart chart() const;
  Panel panel() const;

 private:
  Context& context_;
  std::optional<MeasureWork> asked_;
  Measured measured_;
  int measure_ = 0;
};

}  // namespace queens::pages
