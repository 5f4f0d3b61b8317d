// Your code: the user's programs, and a run of the one in hand. Where programs cannot be run, as on the
// desktop, the page shows recordings that were made elsewhere.
#pragma once

#include "pages/code/run.hpp"
#include "pages/learn/search_page.hpp"

namespace queens::pages {

class CodePage final : public SearchPage {
 public:
  explicit CodePage(Context& context);

  // A lesson holds no program, so it can only lead to this page.
  void open(const lesson::Lesson& /*lesson*/, const Arrival& /*arrival*/) override {}
  lesson::Lesson lesson() const override { return {.page = lesson::PageName::code}; }
  void open_board(const Board& /*board*/) override {}
  void follow_size(int /*size*/) override {}
  Board board() const override;
  Document document(const ExportOptions& options) override;

  void update() override;
  void add_controls(Controls& controls) override;
  void show(View& view) const override;
  void paint(const std::string& panel, draw::Canvas& canvas) const override;
  bool input(const std::string& panel, const Input& input) override;
  lesson::Player::Tick tick() override { return run_ ? SearchPage::tick() : lesson::Player::Tick{}; }
  void catch_up() override { context_.workspace.catch_up(program_); }

  /// These two throw InputError, and change nothing, if the text is no good.
  void open_recording(std::string text);
  void open_program(std::string source, const std::string& name);

  /// What the user has typed.
  void edit(std::string source, std::string input);
  void report_run(std::string progress);
  /// Without a recording the run has come to nothing, and `trouble` says why.
  void finish_run(std::string recording, std::string trouble);

 private:
  void annotate(lesson::Scene& scene) override;
  void choose_square(const Gesture& gesture) override;

  bool has_editor() const { return context_.host.runs_programs(); }
  bool is_edited() const {
    return run_ && has_editor() && run_->replay().recording().program.sources[0].text != program_.source;
  }
  void take_up(SavedProgram program);
  /// Puts a program in front of the one in hand, unless it is there already.
  void bring_in(SavedProgram program, const std::string& what);
  void start_run();
  void show_run(std::unique_ptr<ProgramRun> run);
  void keep_run();
  void go_to_verdict();
  void add_program_controls(Controls& controls);
  void add_run_controls(Controls& controls);
  lesson::Caption caption_without_run() const;

  SavedProgram program_;
  std::unique_ptr<ProgramRun> run_;
  bool has_looked_for_run_ = false;     ///< Among those that the workspace keeps.
  std::optional<std::string> running_;  ///< The id of the program, while the front end runs it.
  std::string progress_;
  std::string trouble_;
};

}  // namespace queens::pages
