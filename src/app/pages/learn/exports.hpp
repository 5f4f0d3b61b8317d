// What can be exported of a search, and the commands and the dialog that ask for it.
#pragma once

#include "pages/learn/transport.hpp"

namespace queens::pages {

class SearchExports {
 public:
  SearchExports(Context& context, Transport& transport, const lesson::Viewing& viewing)
      : context_(context), transport_(transport), viewing_(viewing) {}

  Document document(const ExportOptions& options);
  void add_controls(Controls& controls, const lesson::Scene& scene);

 private:
  struct Steps {
    std::vector<lesson::Scene> scenes;
    bool cut_short = false;
  };
  /// Walks the session through the range, and puts it back.
  Steps record(const ExportOptions& options, lesson::Viewing viewing);
  void make_handout(lesson::Step horizon);
  void add_handout_dialog(Controls& controls, const lesson::Scene& scene);

  Context& context_;
  Transport& transport_;
  const lesson::Viewing& viewing_;
  Subject handout_ = Subject::slides;
  // The dialog's fields, as typed.
  std::string first_;
  std::string last_;
  std::string worksheet_number_ = "1";
};

}  // namespace queens::pages
