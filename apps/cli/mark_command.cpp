#include <fmt/format.h>
#include <fmt/ranges.h>

#include <atomic>
#include <memory>

#include "cli/commands.hpp"
#include "common/interrupt.hpp"
#include "common/output.hpp"
#include "common/output_file.hpp"
#include "common/problem_arguments.hpp"
#include "common/values.hpp"
#include "common/working.hpp"
#include "mark/archive.hpp"
#include "mark/classroom.hpp"
#include "mark/outcome.hpp"
#include "mark/programs.hpp"
#include "mark/report.hpp"

namespace queens::app {
namespace {

namespace fs = std::filesystem;
using mark::Assignment;
using mark::Marked;

/// Gives `read` the file's bytes, and puts the file's name before any error.
template <class Read>
auto with_file(const fs::path& file, const Read& read) {
  constexpr std::size_t largest = 64 << 20;
  if (std::error_code unknown; !fs::exists(file, unknown))
    throw InputError("no such file: " + in_quotes(file.string()));
  try {
    return read(mark::Item{.on_disk = file}.read(largest));
  } catch (const InputError& error) {
    throw InputError(fmt::format("{}: {}", in_quotes(file.string()), error.what()));
  }
}

struct MarkArguments {
  std::vector<fs::path> paths;
  std::optional<fs::path> assignment_file;
  std::optional<int> size;
  std::optional<mark::Expect> expect;
  std::vector<std::string> queens;
  std::vector<std::string> blocked;
  ReadOptions reading;
  mark::By by = mark::By::layout;
  std::optional<fs::path> csv;
  std::optional<fs::path> out;
  std::optional<fs::path> gradebook;
  int threads = 0;
  bool example = false;
  bool force = false;
  bool json = false;
  bool run = false;
  bool no_sandbox = false;
  std::optional<std::chrono::duration<double>> time_limit;
  std::optional<std::string> input;
  std::vector<std::string> program_arguments;

  bool runs() const { return run || assignment_file; }

  void check() const {
    if (paths.empty()) throw InputError("name the files to mark, their folder, or a zip of them");
    if (assignment_file &&
        (size || expect || input || !queens.empty() || !blocked.empty() || !program_arguments.empty()))
      throw InputError(
          "with --assignment, its tests give --size, --expect, --queen, --block, --input and --arg");
    if (!assignment_file && !size)
      throw InputError("--assignment or --size is needed: what the class was set");
    if (!assignment_file && !expect) throw InputError("--expect is needed: all, one, unique, count or last");
    if (!runs() && (no_sandbox || time_limit || input || !program_arguments.empty()))
      throw InputError("--input, --arg, --time-limit and --no-sandbox are for programs, so they need --run");
    if (gradebook && !out)
      throw InputError("--gradebook needs --out, the folder for the copy that is filled in");
    if (std::error_code unknown;
        out && (out->empty() || (fs::exists(*out, unknown) && !fs::is_directory(*out, unknown))))
      throw InputError("--out must name a folder, not " + in_quotes(out->string()));
    for (const fs::path& path : paths) {
      if (std::error_code unknown; out && fs::equivalent(path, *out, unknown))
        throw InputError("--out must not be the folder of the submissions itself");
    }
  }

  /// The lecturer's own, which may lie among the submissions.
  std::vector<fs::path> own_files() const {
    std::vector<fs::path> files;
    for (const auto& file : {assignment_file, gradebook}) {
      if (file) files.push_back(*file);
    }
    if (csv && is_own_output(*csv)) files.push_back(*csv);
    if (std::error_code unknown;
        out && (fs::is_directory(*out / "students", unknown) || fs::is_empty(*out, unknown)))
      files.push_back(*out);
    return files;
  }

  /// Nothing if it is stopped.
  std::optional<Assignment> assignment(const std::stop_token& stop) const {
    const CountOptions counting{.threads = threads, .stop = stop};
    std::optional<Assignment> result;
    if (assignment_file) {
      result = with_file(*assignment_file, [&](const std::string& text) {
        return mark::read_assignment(text, reading, counting);
      });
    } else {
      Board board{*size};
      for (const std::string& text : queens) board.queens.push_back(parse_square(text, *size));
      for (const std::string& text : blocked) board.blocked.push_back(parse_square(text, *size));
      if (const auto task = mark::make_task(board, *expect, reading, counting))
        result = {"", {{"Test 1", *task, input, program_arguments}}};
    }
    if (result && time_limit) {
      for (mark::Test& test : result->tests) test.seconds = time_limit->count();
    }
    return result;
  }
};

void print_marks(const std::vector<Marked>& all, const Assignment& assignment, bool with_scores) {
  const std::string full = mark::points_text(assignment.points());
  std::vector<std::string> unmarked;
  std::size_t passes = 0;
  for (const Marked& marked : all) {
    const mark::Mark& mark = marked.telling_mark();
    const std::string score =
        fmt::format("{:>{}}/{}  ", mark.needs_a_person() ? "?" : mark::points_text(marked.score(assignment)),
                    full.size(), full);
    const bool has_name = with_scores || marked.student.system != mark::System::unknown;
    const std::string line =
        on_one_line(fmt::format("{}  {}{}{}: {}",
                                mark.passes()           ? "pass"
                                : mark.needs_a_person() ? "LOOK"
                                                        : "FAIL",
                                with_scores ? score : "", has_name ? marked.student.name : marked.file,
                                marked.student.late ? " (late)" : "", summary_of(marked, assignment)));
    mark.needs_a_person() ? unmarked.push_back(line) : print_line(line);
    passes += mark.passes() ? 1 : 0;
  }
  if (!unmarked.empty() && unmarked.size() < all.size()) print_line("");
  for (const std::string& line : unmarked) print_line(line);
  print_line(fmt::format("\n{}: {} passed, {} failed{}", quantity(all.size(), "submission"), passes,
                         all.size() - passes - unmarked.size(),
                         unmarked.empty() ? "" : fmt::format(", {} not marked", unmarked.size())));
  for (const auto [fault, count] : mark::count_faults(all)) {
    if (fault != mark::Fault::not_marked)
      print_line(fmt::format("{:>5}  {}", count, mark::description_of(fault)));
  }
}

/// Everything that is written. Making one refuses what could not be, before any program has run.
class MarkFiles {
 public:
  MarkFiles(const MarkArguments& arguments, const Assignment& assignment, mark::Classroom& classroom)
      : arguments_(arguments), assignment_(assignment), overwriting_{arguments.force} {
    for (const fs::path& path : arguments.paths) {
      if (!mark::archive_suffix(path.string()).empty()) overwriting_.inputs.push_back(path);
    }
    std::vector<Marked> unmarked;
    for (const auto& input : {arguments.assignment_file, arguments.gradebook})
      overwriting_.inputs.push_back(input.value_or(""));
    for (const auto& [file, student, items] : classroom.submissions) {
      unmarked.push_back({file, student, {assignment.tests.size(), {mark::Fault::not_marked, ""}}});
      for (const mark::Item& item : items) {
        if (!item.on_disk.empty()) overwriting_.inputs.push_back(item.on_disk);
      }
    }
    if (!classroom.left_aside.empty())
      notes_.push_back(
          fmt::format("Left aside, as no student's work: {}.", fmt::join(classroom.left_aside, ", ")));
    if (arguments.gradebook) read_gradebook(classroom.submissions);
    if (arguments.csv) check_output_file(*arguments.csv, overwriting_);
    if (arguments.out) {
      const auto files = mark::files_to_return(unmarked, assignment, gradebook_, notes_);
      fs::create_directories(*arguments.out / "students");
      for (const homework::File& file : files) check_output_file(*arguments.out / file.name, overwriting_);
    }
  }

  const std::vector<std::string>& notes() const { return notes_; }

  void write(const std::vector<Marked>& all) const {
    if (arguments_.csv) write_output_file(*arguments_.csv, mark::as_csv(all, assignment_), overwriting_);
    if (!arguments_.out) return;
    for (const auto& [name, bytes] : mark::files_to_return(all, assignment_, gradebook_, notes_))
      write_output_file(*arguments_.out / name, bytes, overwriting_);
  }

 private:
  void read_gradebook(std::vector<mark::Submission>& submissions) {
    gradebook_ = with_file(*arguments_.gradebook,
                           [&](std::string csv) { return mark::Gradebook(std::move(csv), assignment_); });
    std::vector<std::string> unlisted;
    for (auto& [file, student, items] : submissions) {
      student.late = student.late || gradebook_->says_late(student);
      if (!gradebook_->lists(student)) unlisted.push_back(student.name);
    }
    if (unlisted.size() == submissions.size())
      throw InputError(in_quotes(arguments_.gradebook->string()) +
                       " lists none of these students; is it from the same assignment?");
    if (!unlisted.empty())
      notes_.push_back(
          fmt::format("Not in the gradebook, so enter these by hand: {}.", fmt::join(unlisted, ", ")));
    if (mark::points_text(gradebook_->full_marks()) != mark::points_text(assignment_.points())) {
      notes_.push_back(
          fmt::format("The gradebook is out of {} and the tests are out of {}, so its grades are scaled.",
                      mark::points_text(gradebook_->full_marks()), mark::points_text(assignment_.points())));
    }
  }

  const MarkArguments& arguments_;
  const Assignment& assignment_;
  Overwriting overwriting_;
  std::optional<mark::Gradebook> gradebook_;
  std::vector<std::string> notes_;
};

std::vector<Marked> mark_with_progress(const MarkArguments& arguments, const Assignment& assignment,
                                       const std::vector<mark::Submission>& submissions,
                                       const std::stop_token& stop) {
  toolchain::Options options{.sandbox = !arguments.no_sandbox, .stop = stop, .hidden = arguments.own_files()};
  options.hidden.insert(options.hidden.end(), arguments.paths.begin(), arguments.paths.end());
  Working working("Marking " + counted(submissions.size(), "submission"));
  working.show({});
  const auto start = std::chrono::steady_clock::now();
  std::atomic<std::size_t> done = 0;
  const auto count_one = [&] {
    const double share = static_cast<double>(++done) / static_cast<double>(submissions.size());
    const double seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
    working.show({share, share < 0.1 ? std::nullopt : std::optional(seconds * (1 - share) / share)});
  };
  const auto marker = [&](const mark::Submission& submission) {
    return arguments.runs() ? mark::judge_program(assignment, submission, options)
                            : std::vector{mark::judge_output(assignment.tests[0].task, submission)};
  };
  return mark::mark_all(submissions, assignment.tests.size(), marker, count_one, arguments.threads, stop);
}

ExitStatus run_mark(const MarkArguments& arguments) {
  if (arguments.example) {
    print(mark::example_assignment());
    return ExitStatus::yes;
  }
  arguments.check();
  mark::Classroom classroom =
      mark::find_class(arguments.paths, {arguments.by, arguments.runs(), arguments.own_files()});
  const std::vector<mark::Submission>& submissions = classroom.submissions;
  const InterruptWatch interrupts;
  const Working working("Working out the answers");
  const std::optional<Assignment> assignment = arguments.assignment(interrupts.token());
  if (!assignment) return ExitStatus::interrupted;
  if (const auto fault =
          arguments.runs() && !arguments.no_sandbox ? toolchain::sandbox_fault() : std::nullopt)
    throw InputError(*fault + "; --no-sandbox runs the programs with all of your own rights");
  const MarkFiles files(arguments, *assignment, classroom);
  for (const std::string& note : files.notes()) remark(note);
  const auto has_program = [](const mark::Submission& submission) {
    return std::ranges::any_of(submission.items, [](const mark::Item& item) {
      return homework::language_of(item.name).has_value();
    });
  };
  if (!arguments.runs() && 2 * std::ranges::count_if(submissions, has_program) > std::ssize(submissions))
    remark("These look like programs, but are marked as outputs; --run runs them.");

  const std::vector<Marked> all = mark_with_progress(arguments, *assignment, submissions, interrupts.token());
  const bool is_whole = all.size() == submissions.size();
  // The files come first, because a closed pipe ends the program; and they are no reason to lose the marks.
  std::exception_ptr failure;
  try {
    if (is_whole) files.write(all);
  } catch (const std::exception&) {
    failure = std::current_exception();
  }
  arguments.json ? print_line(mark::as_json(all, *assignment))
                 : print_marks(all, *assignment, arguments.assignment_file.has_value());
  if (failure) std::rethrow_exception(failure);
  if (!is_whole) {
    remark(fmt::format("Interrupted: {} of {} were not marked.", submissions.size() - all.size(),
                       submissions.size()));
    return ExitStatus::interrupted;
  }
  if (arguments.out) remark(fmt::format("Open {} first.", (*arguments.out / "index.html").string()));
  const std::vector<mark::FaultCount> faults = mark::count_faults(all);
  if (std::ranges::count(faults, mark::Fault::not_marked, &mark::FaultCount::fault) > 0)
    return ExitStatus::no_answer;
  return faults.empty() ? ExitStatus::yes : ExitStatus::no;
}

}  // namespace

Command mark_command() {
  const auto arguments = std::make_shared<MarkArguments>();
  const auto add_to = [](auto& items) {
    return [&items](const std::string& text) { items.emplace_back(text); };
  };
  const auto set_expect = [arguments](const std::string& name) {
    arguments->expect =
        static_cast<mark::Expect>(std::ranges::find(mark::expect_names, name) - mark::expect_names.begin());
  };
  const auto into = [](auto& target) { return [&target](const std::string& text) { target = text; }; };
  const auto set_by = [arguments](const std::string& name) {
    arguments->by = name == "file" ? mark::By::file : name == "folder" ? mark::By::folder : mark::By::path;
  };
  Option time_limit = time_limit_option(arguments->time_limit);
  time_limit.help = "Stop each program after this many seconds (10)";
  std::vector<Option> options = {
      {"PATH", "", "The submissions: a course system's zip, a folder, or files", add_to(arguments->paths),
       true},
      {"--assignment", "FILE", "Run each program on the tests in this TOML file",
       into(arguments->assignment_file)},
      flag("--example", "Print an assignment file to start from", arguments->example),
      {"--out", "FOLDER", "Write the feedback, the marks and a page for you", into(arguments->out)},
      {"--gradebook", "FILE", "Fill in a copy of Moodle's worksheet or Canvas's export",
       into(arguments->gradebook)},
      {"--by",
       "WHAT",
       "Take each file, each folder or each PATH as one student",
       set_by,
       false,
       {"file", "folder", "path"}},
      number_option("--size", "N", "The size of the board that was set", arguments->size, 1, max_board_size),
      {"--expect",
       "WHAT",
       "All solutions, one, all but for turns and flips, their number, or one as the last board",
       set_expect,
       false,
       {mark::expect_names.begin(), mark::expect_names.end()}},
      {"--queen", "SQUARE", "A queen that was pinned: b4, or ROW,COLUMN from 0", add_to(arguments->queens),
       true},
      {"--block", "SQUARE", "A square that was blocked", add_to(arguments->blocked), true},
      {"--csv", "FILE", "Also write the marks for a spreadsheet", into(arguments->csv)},
      force_option(arguments->force),
      flag("--run", "The submissions are programs: build and run them", arguments->run),
      {"--input", "TEXT", "What to type in answer to each program (default: the size)",
       into(arguments->input)},
      {"--arg", "TEXT", "An argument for each program", add_to(arguments->program_arguments), true},
      time_limit,
      flag("--no-sandbox", "Run them without bubblewrap, with all of your own rights", arguments->no_sandbox),
      number_option("--threads", "T", "How many to mark at once (default: one for each core)",
                    arguments->threads, 1, 1024),
      flag("--json", "Print the marks as one JSON object", arguments->json)};
  for (Option& option : notation_options(arguments->reading)) options.push_back(std::move(option));
  return {.name = "mark",
          .summary = "Mark a class's submissions, from the download to the upload",
          .options = options,
          .examples = {{"queens mark --example > hw3.toml", "start an assignment"},
                       {"queens mark moodle.zip --assignment hw3.toml --out marked",
                        "run a class's programs, and write what goes back"},
                       {"queens mark handed-in --size 8 --expect all --csv marks.csv",
                        "outputs that should hold all 92 solutions"},
                       {"queens mark handed-in --size 8 --expect one --queen b4",
                        "any one solution with a queen on b4"},
                       {"queens mark programs --size 8 --expect count --run",
                        "run programs that should print 92"}},
          .run = [arguments] { return run_mark(*arguments); }};
}

}  // namespace queens::app
