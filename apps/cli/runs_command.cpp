#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <memory>
#include <nlohmann/json.hpp>

#include "cli/commands.hpp"
#include "common/count_words.hpp"
#include "common/output.hpp"
#include "common/values.hpp"
#include "store/count_file.hpp"
#include "store/errors.hpp"
#include "store/merge.hpp"

namespace queens::app {
namespace {

using Json = nlohmann::ordered_json;

constexpr std::size_t listed_in_words = 8;
constexpr std::size_t listed_in_json = 1000;

Json or_null(const auto& optional) { return optional ? Json(*optional) : Json(); }

// "2, 5-9, 12, ..."
std::string describe(const std::vector<store::BatchRange>& ranges) {
  std::string text;
  for (std::size_t index = 0; index < ranges.size(); ++index) {
    if (index == listed_in_words) return text + ", ...";
    const auto [first, last] = ranges[index];
    text += fmt::format("{}{}", index == 0 ? "" : ", ", first);
    if (last != first) text += fmt::format("-{}", last);
  }
  return text;
}

class Status {
 public:
  explicit Status(const std::filesystem::path& path)
      : file_(path, store::CountFile::Access::read),
        run_(file_.last_run()),
        ledger_(file_.ledger(run_.part.value_or(store::Part{}))),
        whole_(ledger_.whole()) {}

  void print_words() const {
    const std::string part_label = run_.part && !whole_.complete() ? "part " + run_.part->to_string() : "";
    const auto line = [&](std::string_view label, const std::string& text) {
      print_line(fmt::format("{:<{}} {}", label, std::max<std::size_t>(10, part_label.size()), text));
    };
    const auto progress = [](const store::Tally& tally) {
      return fmt::format("{} of {}, {} of the work", tally.batches_done, batches(tally.batches),
                         percentage(tally.fraction()));
    };
    line("problem", store::describe(file_.job().problem));
    line("done", progress(whole_));
    line("spent", describe_duration(whole_.seconds_spent) + " of one core");
    if (whole_.complete()) {
      line("count", whole_.solutions.to_string() + ", which " + comparison().words);
      return;
    }
    if (run_.part) line(part_label, progress(ledger_.of_part()));
    if (const auto left = whole_.seconds_left())
      line("left", "about " + describe_duration(*left) + " of one core");
    if (const auto left = seconds_left_as_last_run(); left > 0) {
      line("time left", fmt::format("about {}{} on {}, as last run", describe_duration(*left),
                                    run_.part ? " for this part" : "", quantity(run_.threads, "thread")));
    }
    const std::chrono::duration<double> age =
        std::chrono::system_clock::now().time_since_epoch() - std::chrono::seconds(run_.saved_at);
    line("last saved", describe_duration(std::max(0.0, age.count())) + " ago");
    if (run_.parts > 1) line("missing", fmt::format("work of {} (of {})", unfinished_parts(), run_.parts));
    line("missing", "batches " + describe(ledger_.gaps(listed_in_words + 1)));
  }

  Json to_json() const {
    Json json{{"n", file_.job().problem.size}, {"complete", whole_.complete()}};
    if (whole_.complete()) {
      json.update(
          {{"count", whole_.solutions.to_string()}, {"agrees_with_published", or_null(comparison().agrees)}});
    }
    if (run_.part)
      json.update({{"part", run_.part->number}, {"part_complete", ledger_.of_part().complete()}});
    Json gaps = Json::array();
    for (const auto [first, last] : ledger_.gaps(listed_in_json)) gaps.push_back({first, last});
    json.update({{"subtotal", whole_.solutions.to_string()},
                 {"batches", whole_.batches},
                 {"batches_done", whole_.batches_done},
                 {"fraction", whole_.fraction()},
                 {"core_seconds", whole_.seconds_spent},
                 {"core_seconds_left", or_null(whole_.seconds_left())},
                 {"seconds_left", or_null(seconds_left_as_last_run())},
                 {"saved_at", run_.saved_at},
                 {"parts", run_.parts},
                 {"missing_parts", ledger_.unfinished_parts(run_.parts)},
                 {"missing_batches", gaps}});
    return json;
  }

  ExitStatus exit_status() const {
    return whole_.complete() && comparison().agrees == false ? ExitStatus::no : ExitStatus::yes;
  }

 private:
  Comparison comparison() const { return compare_with_published(file_.job().problem, whole_.solutions); }

  std::optional<double> seconds_left_as_last_run() const {
    const std::optional<double> left = ledger_.of_part().seconds_left();
    if (!left || (run_.threads == 0 && *left > 0)) return std::nullopt;
    return *left / std::max(1, run_.threads);
  }

  std::string unfinished_parts() const {
    const std::vector<std::uint32_t> parts = ledger_.unfinished_parts(run_.parts);
    std::vector<store::BatchRange> ranges;
    for (const std::uint32_t part : parts) {
      if (ranges.empty() || ranges.back().last + 1 != part) ranges.push_back({part, part});
      ranges.back().last = part;
    }
    return (parts.size() == 1 ? "part " : "parts ") + describe(ranges);
  }

  store::CountFile file_;
  const store::LastRun run_;
  const store::Ledger ledger_;
  const store::Tally& whole_;
};

struct Arguments {
  std::filesystem::path file;
  std::vector<std::filesystem::path> inputs;
  bool salvage = false;
  bool json = false;
};

ExitStatus print_status(const Arguments& arguments) {
  if (arguments.file.empty()) throw InputError("a file is needed, as in 'queens runs status 24.db'");
  const Status status(arguments.file);
  if (arguments.json) {
    print_line(status.to_json().dump());
  } else {
    status.print_words();
  }
  return status.exit_status();
}

ExitStatus merge(const Arguments& arguments) {
  if (arguments.file.empty() || arguments.inputs.empty()) {
    throw InputError(
        "an output and at least one input are needed, as in 'queens runs merge all.db a.db b.db'");
  }
  try {
    const store::MergeResult result = store::merge(arguments.file, arguments.inputs, arguments.salvage);
    remark(fmt::format(
        "Added {} to '{}'{}.", batches(result.added), arguments.file.string(),
        result.confirmed == 0 ? "" : fmt::format("; {} overlapped and agreed", result.confirmed)));
  } catch (const store::Disagreement& error) {
    remark("queens: " + on_one_line(error.what()));
    return ExitStatus::no;
  }
  return print_status(arguments);
}

}  // namespace

Command runs_command() {
  auto arguments = std::make_shared<Arguments>();
  const auto set_file = [arguments](const std::string& name) { arguments->file = name; };
  const auto add_input = [arguments](const std::string& name) { arguments->inputs.emplace_back(name); };
  const Option json = flag("--json", "Print the answer as JSON", arguments->json);
  const Command status{
      .name = "status",
      .summary = "Show a saved count's progress, its time left, and its total once it is complete",
      .options = {{"FILE", "FILE", "A file that 'count --save' made; the count may be running", set_file},
                  json},
      .examples = {{"queens runs status 24.db", "how far it has got"},
                   {"queens runs status 24.db --json", "for scripts: 'complete', and then 'count'"}},
      .run = [arguments] { return print_status(*arguments); }};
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
  return {.name = "runs",
          .summary = "Inspect, merge and audit saved counts",
          .examples = {status.examples[0], join.examples[0], audit.examples[0]},
          .subcommands = {status, join, audit}};
}

}  // namespace queens::app
