// The commands of Your code.
#include "pages/code/code_page.hpp"
#include "pages/code/languages.hpp"

namespace queens::pages {

void CodePage::add_program_controls(Controls& controls) {
  const auto ask = [this](Effect::Kind kind) { context_.effects.push_back({kind}); };
  const bool is_java = language() == homework::Language::java && !runner_;
  controls
      .button("run", "Run or stop the program", "R; Ctrl+Return",
              [=, this] { runner_ ? ask(Effect::Kind::stop_program) : start_run(); })
      .in("top", runner_ ? "Stop" : "Run")
      .primary()
      .offered_if(!is_java);
  controls
      .button("recorder", "Download QueensRecorder.java", "Shift+J",
              [this] { context_.effects.push_back({Effect::Kind::download, {}, "QueensRecorder.java"}); })
      .in("top", "Get the recorder")
      .primary(!run_)
      .offered_if(is_java);
  if (runner_ && fraction_) controls.progress("loading", "The compiler's download", *fraction_).in("top");

  std::vector<std::string> languages;
  languages.reserve(homework::languages.size());
  for (const homework::LanguageRow& row : homework::languages) languages.push_back(title_of(row.language));
  controls
      .choice("language", "Language", "L", languages, static_cast<int>(language()),
              [this](int index) { choose_language(static_cast<homework::Language>(index)); })
      .in("top")
      .shown_if(!run_ || !context_.host.is_narrow());

  const std::vector<const SavedProgram*> programs = context_.workspace.by_age<SavedProgram>();
  std::vector<std::string> titles;
  int chosen = 0;
  for (const SavedProgram* program : programs) {
    if (program->stamp.key == program_.stamp.key) chosen = static_cast<int>(titles.size());
    titles.push_back(
        std::to_string(titles.size() + 1) + ". " + program->name + ", " +
        counted(std::ranges::count(program->source, '\n') + (program->source.ends_with('\n') ? 0 : 1),
                "line"));
  }
  controls
      .choice("programs", "Your programs", "G", titles, chosen,
              [this, programs](int index) { take_up(*programs[index]); })
      .in("top")
      .offered_if(programs.size() > 1);

  add_file_controls(controls);
  controls.button("open", "Open a program…", "Shift+O", [=] { ask(Effect::Kind::open); })
      .in("code", "Open")
      .flat();
  controls
      .button("download", "Download the file in view", "Shift+G",
              [this] {
                const auto [name, text] = file_in_view();
                context_.effects.push_back({Effect::Kind::save, text, name.substr(name.rfind('/') + 1)});
              })
      .in("code", "Download")
      .flat();
  controls
      .button("start-over", "Begin another program", "Shift+N",
              [this] { bring_in(starter_for(language()), "This is the starter program."); })
      .in("code", "Start over")
      .flat()
      .enabled_if(!is_starter(program_));
}

void CodePage::add_file_controls(Controls& controls) {
  std::vector<std::string> names = {program_.name};
  for (const homework::File& file : program_.others) names.push_back(file.name);
  controls
      .choice("file", "The file in view", "Shift+V", names, static_cast<int>(file_),
              [this](int index) { file_ = index; })
      .in("code")
      .offered_if(names.size() > 1);
  controls.button("open-folder", "Open a program's folder…", "Shift+P",
                  [this] { context_.effects.push_back({Effect::Kind::open, {}, "folder"}); });
  controls.button("add-file", "Add a file…", "A",
                  [this] { context_.effects.push_back({Effect::Kind::name_file}); });
  controls.button("remove-file", "Remove the file in view", "Shift+A", [this] { remove_file(); })
      .offered_if(file_ > 0);
}

void CodePage::add_run_controls(Controls& controls) {
  const bool has_mistake = run_->has_mistake();
  const lesson::Step verdict = std::min(run_->replay().diagnosis().step, run_->replay().last_step());
  controls
      .button("mistake", has_mistake ? "Go to the first mistake" : "Go to the verdict", "E",
              [this] { go_to_verdict(); })
      .in("top", has_mistake ? "First mistake" : "Verdict")
      .shown_if(is_comparing() || scene_.step() != verdict);
  const auto& cause = run_->replay().diagnosis().cause;
  controls
      .button("cause", "Step into the call that caused the mistake", "Y",
              [this, step = cause ? cause->step : 0] {
                open_session(run_->session(false));
                transport_.player.steer().seek(step);
              })
      .in("top", "Cause")
      .offered_if(cause.has_value());
  controls
      .toggle("textbook", "Compare with the textbook's search", "V", is_comparing(),
              [this](bool on) { on ? open_session(run_->session(true)) : go_to_verdict(); })
      .in("top", "Compare")
      .minor(!is_comparing())
      .offered_if(!run_->replay().search().variable.empty());
  controls.gap("top-gap", "top");
  transport_.add_controls(controls, scene_, true);
  exports_.add_controls(controls, scene_);
  controls.section("File");
  controls.button("save-recording", "Save the recording…", "Shift+S",
                  [this] { context_.effects.push_back({Effect::Kind::save, run_->text(), "run.queens"}); });
  controls.section("Panels");
  if (!has_editor()) add_panel_switch(controls, code, "Show the code", "Code", "C");
  add_stack_and_tree_controls(controls, true);
}

void CodePage::add_controls(Controls& controls) {
  controls.section("Program");
  if (has_editor()) add_program_controls(controls);
  if (!has_editor() && !run_) {
    controls
        .button("open-recording", "Open a recording…", "Shift+O",
                [this] { context_.effects.push_back({Effect::Kind::open}); })
        .in("top")
        .primary();
  }
  if (run_) add_run_controls(controls);
}

}  // namespace queens::pages
