#include "pages/code/code_page.hpp"

#include "pages/code/languages.hpp"

namespace queens::pages {
namespace {

using homework::File;

constexpr std::size_t longest_prompt = 400;
/// A browser stores about 5 MB for a site, and a run that can be made again must not crowd out work.
constexpr std::size_t most_kept_run_bytes = 512 << 10;
constexpr auto kept_run = "code/run";
constexpr auto program_of_kept_run = "code/run-of";

/// A notebook has become Python by now.
SavedProgram saved(const homework::Program& program) {
  SavedProgram made{.input = program.input, .others = program.sources};
  for (File& file : made.others) {
    if (file.name.ends_with(".ipynb")) file.name = renamed_for(program.language, file.name, file.text);
  }
  made.others.insert(made.others.end(), program.data.begin(), program.data.end());
  for (const std::string& word : program.arguments)
    made.arguments += (made.arguments.empty() ? "" : " ") + word;
  made.name = made.others.front().name;
  made.source = made.others.front().text;
  made.others.erase(made.others.begin());
  return made;
}

/// Whether most of the text is new, as after a paste.
bool is_replaced(std::string_view before, std::string_view after) {
  const auto same_start = std::ranges::mismatch(before, after).in1 - before.begin();
  const auto same_end =
      std::ranges::mismatch(before.rbegin(), before.rend(), after.rbegin(), after.rend()).in1;
  return 2 * (same_start + (same_end - before.rbegin())) < std::ssize(after);
}

/// The last few lines that it printed before it ran out of input.
std::string prompt_in(const homework::Recording& recording) {
  // C's recorder learns of it only as the next step begins.
  const bool is_told_late = row_of(recording.program.language).toolchain == homework::Toolchain::gcc;
  const std::size_t after = recording.input_ended + (is_told_late ? 0 : 1);
  const std::size_t end =
      after < recording.steps.size() ? recording.steps[after].printed : recording.output.size();
  std::string_view printed = std::string_view(recording.output).substr(0, end);
  if (printed.size() > longest_prompt)
    printed.remove_prefix(std::min(printed.size(), printed.find('\n', printed.size() - longest_prompt)));
  return std::string(notation::trimmed(printed, " \n"));
}

}  // namespace

CodePage::CodePage(Context& context)
    : SearchPage(
          context, lesson::PageName::code,
          {true, !context.host.is_narrow(), !context.host.runs_programs() && !context.host.is_narrow()}),
      program_(context.workspace.all<SavedProgram>().empty() ? starter_for(homework::Language::python)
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

homework::Language CodePage::language() const {
  return homework::language_of(program_.name).value_or(homework::Language::cpp);
}

std::vector<File> CodePage::files() const {
  std::vector<File> all = program_.others;
  all.insert(all.begin(), {program_.name, program_.source});
  return all;
}

File CodePage::file_in_view() const {
  return file_ == 0 || file_ > program_.others.size() ? File{program_.name, program_.source}
                                                      : program_.others[file_ - 1];
}

bool CodePage::is_edited() const {
  if (!run_ || !has_editor()) return false;
  return std::ranges::any_of(run_->replay().recording().program.sources, [this](const File& source) {
    return source.text != program_.source &&
           std::ranges::count(program_.others, source.text, &File::text) == 0;
  });
}

void CodePage::take_up(SavedProgram program) {
  if (!program.stamp.key.empty() && program.stamp.key == program_.stamp.key) return;
  if (is_starter(program_)) context_.workspace.remove(program_);
  program_ = std::move(program);
  context_.workspace.save(program_);
  run_.reset();
  file_ = 0;
  has_looked_for_run_ = false;
  trouble_.clear();
}

void CodePage::bring_in(SavedProgram program, const std::string& what) {
  const auto is_same = [&](const SavedProgram& other) {
    return std::tie(other.name, other.source, other.input, other.others, other.arguments) ==
           std::tie(program.name, program.source, program.input, program.others, program.arguments);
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

void CodePage::open_program(std::vector<File> files) {
  if (!has_editor()) {
    throw InputError(context_.host.browser
                         ? "this single file cannot run programs; the site can"
                         : "a program is not run by opening it; use `queens debug --watch`");
  }
  // A header by itself joins the program in hand.
  const bool is_header = files.size() == 1 && !homework::language_of(files[0].name);
  const std::string start = files.size() == 1 ? files[0].name : "";
  SavedProgram opened = saved(homework::program_from(std::move(files), start));
  if (is_header) {
    const File header{opened.name, opened.source};
    opened = program_.copy();
    std::erase_if(opened.others, [&](const File& file) { return file.name == header.name; });
    opened.others.push_back(header);
  }
  bring_in(std::move(opened),
           is_header ? "The header has joined a copy of the program." : "The program has been opened.");
}

void CodePage::open_recording(std::string text) {
  auto run = std::make_unique<ProgramRun>(context_, std::move(text));
  if (has_editor()) bring_in(saved(run->replay().recording().program), "This is the recording's program.");
  show_run(std::move(run));
  if (has_editor()) keep_run();
}

void CodePage::edit(std::string source, std::string input, std::string arguments) {
  std::string& text = file_ == 0 ? program_.source : program_.others.at(file_ - 1).text;
  const auto pasted =
      program_.others.empty() && is_replaced(text, source) ? language_in(source) : std::nullopt;
  // C is valid C++, and the user may have said that it is that.
  const bool is_chosen = pasted == homework::Language::c && language() == homework::Language::cpp;
  if (pasted && !is_chosen && (pasted != language() || pasted == homework::Language::java))
    program_.name = renamed_for(*pasted, program_.name, source);
  text = std::move(source);
  program_.input = std::move(input);
  program_.arguments = std::move(arguments);
  context_.workspace.save(program_);
}

void CodePage::choose_language(homework::Language chosen) {
  if (chosen == language()) return;
  if (is_starter(program_) || !are_kin(language_in(program_.source).value_or(chosen), chosen))
    return bring_in(starter_for(chosen), "This is the starter program in " + title_of(chosen) + ".");
  program_.name = renamed_for(chosen, program_.name, program_.source);
  context_.workspace.save(program_);
}

void CodePage::add_file(const std::string& name) {
  const bool is_plain = name.size() <= 100 && name.find('.') != name.npos &&
                        name.find_first_of("\\:\"") == name.npos && !name.starts_with('/') &&
                        !name.starts_with('.') && name.find("/.") == name.npos;
  if (!is_plain) throw InputError("A file needs a plain name with a suffix, such as board.h.");
  if (std::ranges::count(files(), name, &File::name) > 0)
    throw InputError("The program has that file already.");
  program_.others.push_back({name, ""});
  file_ = program_.others.size();
  context_.workspace.save(program_);
}

void CodePage::remove_file() {
  SavedProgram without = program_.copy();
  without.others.erase(without.others.begin() + static_cast<std::ptrdiff_t>(file_) - 1);
  bring_in(std::move(without), "This is the program without that file.");
}

void CodePage::add_input(const std::string& line) {
  if (!program_.input.empty() && !program_.input.ends_with('\n')) program_.input += '\n';
  program_.input += line.empty() ? "\n" : line;
  if (!runner_) start_run();
}

void CodePage::start_run() {
  // The first release saved a file's own line ends.
  std::erase(program_.source, '\r');
  context_.workspace.save(program_);
  homework::Program program = homework::program_from(files(), program_.name);
  program.input = program_.input;
  for (std::string_view rest = program_.arguments; !notation::trimmed(rest).empty();)
    program.arguments.emplace_back(notation::take_word(rest, " "));
  runner_.emplace(std::move(program));
  running_id_ = program_.stamp.id;
  trouble_.clear();
  order_run();
}

void CodePage::order_run() {
  report_run("Starting…", std::nullopt);
  context_.effects.push_back({Effect::Kind::run_program, runner_ ? runner_->order() : ""});
}

void CodePage::report_run(std::string progress, std::optional<double> fraction) {
  progress_ = runner_ && !runner_->activity().empty() ? runner_->activity() : std::move(progress);
  fraction_ = fraction;
}

void CodePage::finish_run(const RunReport& report) {
  std::optional<Runner> runner = std::exchange(runner_, std::nullopt);
  if (!runner || running_id_ != program_.stamp.id) return;
  if (runner->take(report)) {
    runner_ = std::move(runner);
    return order_run();
  }
  std::string recording = runner->recording();
  if (recording.empty()) {
    trouble_ = report.trouble;
    return;
  }
  show_run(std::make_unique<ProgramRun>(context_, std::move(recording)));
  keep_run();
  const homework::Replay& replay = run_->replay();
  if (replay.recording().input_ended != homework::none &&
      replay.diagnosis().verdict == homework::Verdict::unsure)
    context_.effects.push_back({Effect::Kind::ask_input, prompt_in(replay.recording())});
}

void CodePage::keep_run() {
  const bool fits = run_->text().size() <= most_kept_run_bytes;
  context_.workspace.set(kept_run, fits ? run_->text() : "");
  context_.workspace.set(program_of_kept_run, fits ? program_.stamp.id : "");
}

void CodePage::show_run(std::unique_ptr<ProgramRun> run) {
  run_ = std::move(run);
  has_looked_for_run_ = true;
  followed_line_ = -1;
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
  file_ = std::min(file_, program_.others.size());
  if (!run_) return;
  SearchPage::update();
  const int line = scene_.lanes.front().code.marked;
  if (std::exchange(followed_line_, line) == line || line < 0 || is_edited()) return;
  const std::string_view name = run_->replay().recording().program.place(line + 1).file;
  const auto other = std::ranges::find(program_.others, name, &File::name);
  file_ = other == program_.others.end() ? 0 : other - program_.others.begin() + 1;
}

void CodePage::annotate(lesson::Scene& scene) {
  run_->show(scene.lanes.front());
  lesson::Caption& caption = scene.lanes.front().caption;
  if (is_edited()) caption.note = "The code has changed since this run. Run it again.";
  if (is_edited() && language() == homework::Language::java) caption = caption_without_run();
  if (runner_ || !trouble_.empty()) caption = caption_without_run();
}

void CodePage::choose_square(const Gesture& /*gesture*/) {
  context_.notify("Here the program makes the moves. Use the buttons under the board.");
}

lesson::Caption CodePage::caption_without_run() const {
  if (runner_) return {"Running", lesson::Tone::plain, progress_};
  if (!trouble_.empty()) return {"Not run", lesson::Tone::bad, trouble_};
  if (has_editor() && language() == homework::Language::java) {
    return {"Java", lesson::Tone::plain,
            "Java runs on your own computer. 1. Put the recorder beside your program, and there run `java "
            "QueensRecorder.java " +
                program_.name.substr(program_.name.rfind('/') + 1) +
                "`. 2. Drop the file that it writes, run.queens, on this page.",
            "It needs only your JDK, version 11 or later."};
  }
  if (has_editor()) {
    return {"Your code", lesson::Tone::plain,
            "Write, paste or open a solver. Run says whether it is right, and shows its first mistake.",
            context_.host.touch ? "" : "Ctrl+Enter runs it. Esc, then Tab, leaves the editor."};
  }
  return {"Your code", lesson::Tone::plain,
          "Open a recording of your own solver, to see its first mistake and step through it.",
          context_.host.browser
              ? "To write and run one, use the site that this file came from."
              : "In a terminal, `queens debug solver.py --watch` records one and shows it here."};
}

Editor CodePage::editor(const lesson::Code& listing) const {
  const File file = file_in_view();
  Editor shown{file.name, homework::is_source(file.name) ? name_of(language()) : "", file.text,
               program_.input, program_.arguments};
  if (!run_ || is_edited()) return shown;
  const homework::Program& program = run_->replay().recording().program;
  const auto in_view = [&](int line) {
    const homework::Place place = program.place(line);
    const bool is_here = place.file == (file_ == 0 ? program.sources[0].name : file.name);
    return is_here ? place.line - 1 : -1;
  };
  shown.marked = in_view(listing.marked + 1);
  shown.tone = listing.tone;
  if (const auto& cause = run_->replay().diagnosis().cause) shown.cause = in_view(cause->line);
  return shown;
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
  view.editor = editor(view.code);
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
