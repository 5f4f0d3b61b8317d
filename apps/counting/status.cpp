#include "counting/status.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "common/output.hpp"
#include "common/values.hpp"
#include "counting/count_words.hpp"
#include "store/evidence.hpp"
#include "store/same_job.hpp"

namespace queens::app {
namespace {

using Json = nlohmann::ordered_json;

constexpr std::size_t listed_in_words = 8;
constexpr std::size_t listed_in_json = 1000;

Json or_null(const auto& optional) { return optional ? Json(*optional) : Json(); }

std::vector<counting::BatchRange> as_ranges(const auto& ascending) {
  std::vector<counting::BatchRange> ranges;
  for (const std::uint64_t number : ascending) {
    if (ranges.empty() || ranges.back().last + 1 != number) ranges.push_back({number, number});
    ranges.back().last = number;
  }
  return ranges;
}

// "2, 5-9, 12, ..."
std::string describe(const std::vector<counting::BatchRange>& ranges) {
  std::string text;
  for (std::size_t index = 0; index < ranges.size(); ++index) {
    if (index == listed_in_words) return text + ", ...";
    const auto [first, last] = ranges[index];
    text += fmt::format("{}{}", index == 0 ? "" : ", ", first);
    if (last != first) text += fmt::format("-{}", last);
  }
  return text;
}

Json pairs_json(const std::vector<Square>& squares) {
  Json pairs = Json::array();
  for (const auto [row, column] : squares) pairs.push_back({row, column});
  return pairs;
}

class Status {
 public:
  explicit Status(const std::filesystem::path& path)
      : file_(path, store::CountFile::Access::read),
        run_(file_.last_run()),
        ledger_(file_.ledger(run_.part.value_or(store::Part{}))),
        whole_(ledger_.whole()),
        evidence_(store::weigh_evidence(file_)),
        is_writing_(store::has_writer(path)) {}

  void print_words(bool names_file) const {
    const std::string part_label = run_.part && !whole_.complete() ? "part " + run_.part->to_string() : "";
    const auto line = [&](std::string_view label, const std::string& text) {
      print_line(fmt::format("{:<{}} {}", label, std::max<std::size_t>(10, part_label.size()), text));
    };
    const auto progress = [](const counting::Tally& tally) {
      return fmt::format("{} of {}, {} of the work", tally.batches_done, batches(tally.batches),
                         percentage(tally.fraction()));
    };
    const Board& problem = file_.job().problem;
    if (names_file) line("file", on_one_line(file_.name()));
    line("problem", store::describe(problem));
    // A few are in the line above.
    if (problem.queens.size() > store::squares_described) line("pins", describe_squares(problem.queens));
    if (problem.blocked.size() > store::squares_described) line("blocks", describe_squares(problem.blocked));
    line("done", progress(whole_));
    line("spent", describe_duration(whole_.seconds_spent) + " of one core");
    line("confirmed", describe_confirmed(evidence_, whole_));
    if (!evidence_.disputes.empty()) {
      line("DISPUTED", fmt::format("{}; 'queens runs audit {} --redo' settles that", describe_disputed(),
                                   shell_word(file_.name())));
    }
    if (is_writing_ == true || (is_writing_ && !whole_.complete()))
      line("writing", *is_writing_ ? "yes, a count or an audit has the file now" : "no, nothing is counting");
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
    const std::int64_t age =
        std::max<std::int64_t>(0, counting::milliseconds_since_1970() / 1000 - run_.saved_at);
    line("last saved", describe_duration(static_cast<double>(age)) + " ago");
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
    Json disputed = Json::array();
    for (const store::Dispute& dispute : evidence_.disputes) disputed.push_back(dispute.saved.number);
    json.update({{"file", file_.name()},
                 {"queens", pairs_json(file_.job().problem.queens)},
                 {"blocked", pairs_json(file_.job().problem.blocked)},
                 {"numbering", file_.job().fingerprint},
                 {"writing", or_null(is_writing_)},
                 {"batches_confirmed", evidence_.confirmed.batches},
                 {"fraction_confirmed", std::min(1.0, evidence_.confirmed.cost / whole_.cost)},
                 {"confirmed_by",
                  {{"plain_audit", evidence_.by_plain_audit.batches},
                   {"fast_audit", evidence_.by_fast_audit.batches},
                   {"merge", evidence_.by_merge.batches},
                   {"late_answer", evidence_.by_late_answer.batches}}},
                 {"disputed_batches", disputed}});
    return json;
  }

  ExitStatus exit_status() const {
    const bool differs = whole_.complete() && comparison().agrees == false;
    return differs || !evidence_.disputes.empty() ? ExitStatus::no : ExitStatus::yes;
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
    return (parts.size() == 1 ? "part " : "parts ") + describe(as_ranges(parts));
  }

  std::string describe_disputed() const {
    std::vector<std::uint64_t> numbers;
    numbers.reserve(evidence_.disputes.size());
    for (const store::Dispute& dispute : evidence_.disputes) numbers.push_back(dispute.saved.number);
    return (numbers.size() == 1 ? "batch " : "batches ") + describe(as_ranges(numbers));
  }

  store::CountFile file_;
  const store::LastRun run_;
  const store::Ledger ledger_;
  const counting::Tally& whole_;
  const store::Evidence evidence_;
  const std::optional<bool> is_writing_;
};

}  // namespace

ExitStatus print_status(const std::filesystem::path& path, bool json, bool names_file) {
  const Status status(path);
  json ? print_line(status.to_json().dump(-1, ' ', false, Json::error_handler_t::replace))
       : status.print_words(names_file);
  return status.exit_status();
}

}  // namespace queens::app
