#include "pages/code/code_page.hpp"

namespace queens::pages {
namespace {

constexpr std::string_view starter_source =
#include "starter.inc"
    ;

constexpr std::size_t most_source_bytes = 256 << 10;
/// A browser stores about 5 MB for a site, and a run that can be made again must not crowd out work.
constexpr std::size_t most_kept_run_bytes = 512 << 10;
constexpr auto kept_run = "code/run";
constexpr auto program_of_kept_run = "code/run-of";

SavedProgram starter_program() { return {.source = std::string(starter_source)}; }

bool is_starter(const SavedProgram& program) {
  return program.source == starter_source && program.input.empty();
}

}  // namespace

CodePage::CodePage(Context& context)
    : SearchPage(
          context, lesson::PageName::code,
          {true, !context.host.is_narrow(), !context.host.runs_programs() && !context.host.is_narrow()}),
      program_(context.workspace.all<SavedProgram>().empty() ? starter_program()
                                                             : context.workspace.all<SavedProgram>().back()) {
}

Board CodePage::board() const {
  if (!run_) throw InputError("there is no board until a program has been run");
  return SearchPage::board();
}

Document CodePage::document(const ExportOptions& options) {
  if (!run_) throw InputError("there is nothing to export until a program has been run");
  return SearchPage::document(options);
}

void CodePage::take_up(SavedProgram program) {
  if (!program.stamp.key.empty() && program.stamp.key == program_.stamp.key) return;
  if (is_starter(program_)) context_.workspace.remove(program_);
  program_ = std::move(program);
  context_.workspace.save(program_);
  run_.reset();
  has_looked_for_run_ = false;
  trouble_.clear();
}

void CodePage::bring_in(SavedProgram program, const std::string& what) {
  const auto is_same = [&](const SavedProgram& other) {
    return std::tie(other.name, other.source, other.input) ==
           std::tie(program.name, program.source, program.input);
  };
  if (is_same(program_) && !program_.stamp.key.empty()) return;
  if (!is_starter(program_)) {
    context_.undo = {what + " Yours is kept.", [this, earlier = program_]() mutable {
                       context_.workspace.catch_up(earlier);
                       take_up(earlier);
                     }};
  }
  const auto* known = context_.workspace.latest<SavedProgram>(is_same);
  take_up(known != nullptr ? *known : program);
}

void CodePage::open_program(std::string source, const std::string& name) {
  if (!has_editor()) {
    throw InputError(context_.host.browser
                         ? "this single file cannot run programs; the site can"
                         : "a program is not run by opening it; use `queens debug --watch`");
  }
  if (source.size() > most_source_bytes) throw InputError("a program may have 256 KiB");
  if (source.find('\0') != std::string::npos)
    throw InputError("that program is not in UTF-8; save it as such, or paste its text");
  if (source.starts_with("\xEF\xBB\xBF")) source.erase(0, 3);
  bring_in({name.empty() ? SavedProgram{}.name : name, std::move(source)}, "The program has been opened.");
}

void CodePage::open_recording(std::string text) {
  auto run = std::make_unique<ProgramRun>(context_, std::move(text));
  const homework::Program& recorded = run->replay().recording().program;
  if (has_editor())
    bring_in({recorded.sources[0].name, recorded.sources[0].text, recorded.input},
             "This is the recording's program.");
  show_run(std::move(run));
  if (has_editor()) keep_run();
}

void CodePage::edit(std::string source, std::string input) {
  program_.source = std::move(source);
  program_.input = std::move(input);
  context_.workspace.save(program_);
}

void CodePage::start_run() {
  if (homework::language_of(program_.name) != homework::Language::python)
    throw InputError("only Python runs in a browser");
  if (program_.source.size() > most_source_bytes) throw InputError("a program may have 256 KiB");
  context_.workspace.save(program_);
  running_ = program_.stamp.id;
  progress_ = "Starting Python… The first time, it is a download of 13 MB.";
  trouble_.clear();
  context_.effects.push_back({Effect::Kind::run_program, {}, program_.name});
}

void CodePage::report_run(std::string progress) { progress_ = std::move(progress); }

void CodePage::finish_run(std::string recording, std::string trouble) {
  if (std::exchange(running_, std::nullopt) != program_.stamp.id) return;
  trouble_ = std::move(trouble);
  if (recording.empty()) return;
  show_run(std::make_unique<ProgramRun>(context_, std::move(recording)));
  keep_run();
}

void CodePage::keep_run() {
  const bool fits = run_->text().size() <= most_kept_run_bytes;
  context_.workspace.set(kept_run, fits ? run_->text() : "");
  context_.workspace.set(program_of_kept_run, fits ? program_.stamp.id : "");
}

void CodePage::show_run(std::unique_ptr<ProgramRun> run) {
  run_ = std::move(run);
  has_looked_for_run_ = true;
  go_to_verdict();
}

void CodePage::go_to_verdict() {
  open_session(run_->session(false));
  transport_.player.steer().seek(run_->replay().diagnosis().step);
}

void CodePage::update() {
  const Workspace& workspace = context_.workspace;
  if (!std::exchange(has_looked_for_run_, true) && !program_.stamp.id.empty() &&
      workspace.get(program_of_kept_run) == program_.stamp.id)
    show_run(std::make_unique<ProgramRun>(context_, workspace.get(kept_run)));
  if (has_editor()) panels_[code] = true;
  if (run_) SearchPage::update();
}

void CodePage::annotate(lesson::Scene& scene) {
  run_->show(scene.lanes.front());
  lesson::Caption& caption = scene.lanes.front().caption;
  if (is_edited()) caption.note = "The code has changed since this run. Run it again.";
  if (running_ || !trouble_.empty()) caption = caption_without_run();
}

void CodePage::choose_square(const Gesture& /*gesture*/) {
  context_.notify("Here the program makes the moves. Use the buttons under the board.");
}

lesson::Caption CodePage::caption_without_run() const {
  if (running_) return {"Running", lesson::Tone::plain, progress_};
  if (!trouble_.empty()) return {"Not run", lesson::Tone::bad, trouble_};
  if (has_editor()) {
    return {"Your code", lesson::Tone::plain,
            "Write or open a solver in Python. Run says whether it is right, and shows its first mistake.",
            context_.host.touch ? "" : "Ctrl+Enter runs it. Esc, then Tab, leaves the editor."};
  }
  return {"Your code", lesson::Tone::plain,
          "Open a recording of your own solver, to see its first mistake and step through it.",
          context_.host.browser
              ? "To write and run one, use the site that this file came from."
              : "In a terminal, `queens debug solver.py --watch` records one and shows it here."};
}

void CodePage::add_program_controls(Controls& controls) {
  const auto ask = [this](Effect::Kind kind) { context_.effects.push_back({kind}); };
  controls
      .button("run", "Run or stop the program", "R; Ctrl+Return",
              [=, this] { running_ ? ask(Effect::Kind::stop_program) : start_run(); })
      .in("top", running_ ? "Stop" : "Run")
      .primary();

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

  controls.button("open", "Open a program…", "Shift+O", [=] { ask(Effect::Kind::open); })
      .in("code", "Open")
      .flat();
  controls
      .button("download", "Download the program", "Shift+G",
              [this] { context_.effects.push_back({Effect::Kind::save, program_.source, program_.name}); })
      .in("code", "Download")
      .flat();
  controls
      .button("start-over", "Begin another program", "Shift+N",
              [this] { bring_in(starter_program(), "This is the starter program."); })
      .in("code", "Start over")
      .flat()
      .enabled_if(!is_starter(program_));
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

void CodePage::show(View& view) const {
  view.title = run_ ? scene_.lanes.front().title : has_editor() ? program_.name : "Your code";
  if (run_) {
    SearchPage::show(view);
    if (!is_comparing() && run_->has_output()) view.panels.push_back(run_->output_panel());
  } else {
    view.captions.push_back(caption_without_run());
    if (has_editor()) view.panels.push_back({"code", "Code"});
  }
  if (!has_editor()) return;
  view.editor = {program_.source, program_.input, is_edited() ? -1 : view.code.marked, view.code.tone};
  view.code = {};
}

void CodePage::paint(const std::string& panel, draw::Canvas& canvas) const {
  if (run_) panel == "output" ? run_->paint_output(canvas) : SearchPage::paint(panel, canvas);
}

bool CodePage::input(const std::string& panel, const Input& input) {
  if (!run_) return false;
  if (panel != "output") return SearchPage::input(panel, input);
  run_->scroll_output(input);
  return input.kind == Input::Kind::scroll;
}

}  // namespace queens::pages
