// Your code: the user's programs, and a run of the one in hand. Where programs cannot be run, as on the
// desktop, the page shows recordings that were made elsewhere.
#pragma once

#include "pages/code/run.hpp"
#include "pages/code/runner.hpp"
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
  void open_program(std::vector<homework::File> files);

  /// What the user has typed, in the file in view and beside it.
  void edit(std::string source, std::string input, std::string arguments);
  void add_file(const std::string& name);
  /// Runs the program again, with one more line of input.
  void add_input(const std::string& line);
  void report_run(std::string progress, std::optional<double> fraction);
  void finish_run(const RunReport& report);

 private:
  void annotate(lesson::Scene& scene) override;
  void choose_square(const Gesture& gesture) override;

  bool has_editor() const { return context_.host.runs_programs(); }
  bool is_edited() const;
  homework::Language language() const;
  /// The one that starts it comes first.
  std::vector<homework::File> files() const;
  homework::File file_in_view() const;
  Editor editor(const lesson::Code& listing) const;
  void take_up(SavedProgram program);
  /// Puts a program in front of the one in hand, unless it is there already.
  void bring_in(SavedProgram program, const std::string& what);
  void choose_language(homework::Language chosen);
  void remove_file();
  void start_run();
  void order_run();
  void show_run(std::unique_ptr<ProgramRun> run);
  void keep_run();
  void go_to_verdict();
  void add_program_controls(Controls& controls);
  void add_file_controls(Controls& controls);
  void add_run_controls(Controls& controls);
  lesson::Caption caption_without_run() const;

  SavedProgram program_;
  std::unique_ptr<ProgramRun> run_;
  std::size_t file_ = 0;             ///< In view.
  int followed_line_ = -1;           ///< The view turns to another file only when the run moves.
  bool has_looked_for_run_ = false;  ///< Among those that the workspace keeps.
  std::optional<Runner> runner_;     ///< While the front end runs a program.
  std::string running_id_;
  std::string progress_;
  std::optional<double> fraction_;  ///< Of a download.
  std::string trouble_;
};

}  // namespace queens::pages
