#include <fmt/format.h>

#include <algorithm>
#include <memory>

#include "common/output.hpp"
#include "common/path.hpp"
#include "common/values.hpp"
#include "common/working.hpp"
#include "counting/count_words.hpp"
#include "counting/status.hpp"
#include "counting/verbs.hpp"
#include "store/errors.hpp"
#include "store/merge.hpp"

namespace queens::app {
namespace {

struct RunsArguments {
  std::filesystem::path file;
  std::vector<std::filesystem::path> inputs;
  bool salvage = false;
  bool json = false;
};

// One bad file does not hide the others.
ExitStatus show_statuses(const RunsArguments& arguments) {
  if (arguments.inputs.empty()) throw InputError("a file is needed, as in 'queens runs status 24.db'");
  const Working working("Reading");
  ExitStatus worst = ExitStatus::yes;
  const auto fail = [&](const std::exception& error, ExitStatus status) {
    remark("queens: " + on_one_line(error.what()));
    worst = std::max(worst, status);
  };
  for (const std::filesystem::path& path : arguments.inputs) {
    if (&path != &arguments.inputs.front() && !arguments.json) print("\n");
    try {
      worst = std::max(worst, print_status(path, arguments.json, arguments.inputs.size() > 1));
    } catch (const InputError& error) {
      fail(error, ExitStatus::bad_input);
    } catch (const store::FileError& error) {
      fail(error, ExitStatus::no_answer);
    }
  }
  return worst;
}

ExitStatus merge(const RunsArguments& arguments) {
  if (arguments.file.empty() || arguments.inputs.empty()) {
    throw InputError(
        "an output and at least one input are needed, as in 'queens runs merge all.db a.db b.db'");
  }
  const Working working("Merging");
  try {
    const store::MergeResult result = store::merge(arguments.file, arguments.inputs, arguments.salvage);
    remark(fmt::format(
        "Added {} to '{}'{}.", batches(result.added), arguments.file.string(),
        result.overlapped == 0 ? "" : fmt::format("; {} overlapped and agreed", result.overlapped)));
  } catch (const store::Disagreement& error) {
    remark("queens: " + on_one_line(error.what()));
    return ExitStatus::no;
  }
  return print_status(arguments.file, arguments.json);
}

}  // namespace

Command runs_command() {
  auto arguments = std::make_shared<RunsArguments>();
  const auto set_file = [arguments](const std::string& name) { arguments->file = path_named(name); };
  const auto add_input = [arguments](const std::string& name) {
    arguments->inputs.push_back(path_named(name));
  };
  const Option json = flag("--json", "Print the answer as JSON", arguments->json);
  const Command status{
      .name = "status",
      .summary = "Show a saved count's progress, how much is confirmed, and its total once it is complete",
      .options = {{"FILE", "FILE", "Files that 'count --save' made; the counts may be running", add_input,
                   true},
                  json},
      .examples = {{"queens runs status 24.db", "how far it has got"},
                   {"queens runs status 24.db --json", "for scripts: 'complete', and then 'count'"}},
      .run = [arguments] { return show_statuses(*arguments); }};
  const Command join{
      .name = "merge",
      .summary = "Join saved counts of one problem, and name what is still missing",
      .options = {{"OUT", "FILE", "The file to create, or to add to", set_file},
                  {"IN", "FILE", "The files to read; where they overlap they must agree", add_input, true},
                  flag("--salvage", "Take what is sound from damaged inputs instead of refusing them",
                       arguments->salvage),
                  json},
      .examples = {{"queens runs merge 24.db 24-*.db", "the parts as one file"}},
      .run = [arguments] { return merge(*arguments); }};
  const Command audit = audit_command();
  const Command report = report_command();
  return {.name = "runs",
          .summary = "Inspect, merge, audit and publish saved counts",
          .examples = {status.examples[0], join.examples[0], audit.examples[0], report.examples[0]},
          .subcommands = {status, join, audit, report, recount_command()}};
}

}  // namespace queens::app
