// What Learn can export, and the commands and the dialog that ask for it.
#pragma once

#include "pages/learn/transport.hpp"
#include "pages/learn/work_chart.hpp"

namespace queens::pages {

class LearnExports {
 public:
  LearnExports(Context& context, Transport& transport, const WorkChart& chart, const lesson::Viewing& viewing)
      : context_(context), transport_(transport), chart_(chart), viewing_(viewing) {}

  Document document(const ExportOptions& options);
  void add_controls(Controls& controls, const lesson::Scene& scene, bool chart_shown);

 private:
  struct Steps {
    std::vector<lesson::Scene> scenes;
    bool cut_short = false;
  };
  /// Walks the session through the range, and puts it back.
  Steps record(const ExportOptions& options, lesson::Viewing viewing);
  void add_handout_dialog(Controls& controls, const lesson::Scene& scene);

  Context& context_;
  Transport& transport_;
  const WorkChart& chart_;
  const lesson::Viewing& viewing_;
  ExportOptions handout_ = {.subject = Subject::slides};
};

}  // namespace queens::pages
