#include "counting/audit_words.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <nlohmann/json.hpp>

#include "common/output.hpp"
#include "counting/count_words.hpp"

namespace queens::app {
namespace {

bool was_miscounted(const audit::Finding& finding) {
  return finding.saved && finding.saved->solutions != finding.recounted->solutions;
}

std::string describe_finding(const audit::Finding& finding, bool tried_to_redo) {
  std::string text = fmt::format("batch {} fails its checksum", finding.batch);
  if (was_miscounted(finding)) {
    const counting::Origin& origin = finding.saved->origin;
    text = fmt::format("batch {} differs: {} saved (by {}; {}), {} recounted", finding.batch,
                       finding.saved->solutions.to_string(), describe_machine(origin),
                       describe_program(origin), finding.recounted->solutions.to_string());
  } else if (finding.saved) {
    text = fmt::format("batch {} was disputed, but its saved result came out again", finding.batch);
  }
  if (finding.redone) return text + "; redone";
  return tried_to_redo ? text + "; not redone, because two recounts here did not settle it" : text;
}

// What follows from finding nothing, and what does not.
void print_meaning(const AuditOutcome& outcome) {
  const audit::Choice& choice = outcome.audit.choice();
  const std::uint64_t pool = outcome.audit.batches_in_pool();
  if (choice.drawn > 0 && choice.drawn < pool && outcome.request.part.is_whole()) {
    // Rounded up, since it is a bound.
    const double bound = 1 - std::pow(0.05, 1 / static_cast<double>(choice.drawn));
    const double step = std::pow(10, std::floor(std::log10(bound)) - 1);
    print_line(fmt::format("Had {:.2g}% of {} been wrong, this sample would have shown it 19 times in 20.",
                           100 * std::ceil(bound / step - 1e-9) * step,
                           outcome.request.names_machine() ? "that machine's batches" : "the batches"));
  }
  if (choice.method == counting::CountMethod::fast && !choice.batches.empty())
    print_line("A fast recount finds a faulty machine or a forgery, but not a fault in the method.");
}

void print_slices(const AuditOutcome& outcome) {
  const std::vector<counting::Slice>& slices = outcome.report.slices;
  for (const auto& [unit, fast, plain] : slices) {
    if (fast == plain) continue;
    print_line(fmt::format("a slice of unit {} differs: {} by the fast method, {} by the plain one", unit,
                           fast.to_string(), plain.to_string()));
  }
  if (slices.empty()) return;
  const auto filled =
      std::ranges::count_if(slices, [](const counting::Slice& slice) { return slice.plain != 0; });
  print_line(
      fmt::format("The two methods {} on {} of {}, {} of them with solutions. That tests the program, not "
                  "the saved results.",
                  outcome.wrong_slices() == 0 ? "agree" : "DIFFER",
                  outcome.wrong_slices() == 0 ? slices.size() : outcome.wrong_slices(),
                  quantity(slices.size(), "slice"), filled));
}

void print_seed(const AuditOutcome& outcome) {
  const audit::Audit& audit = outcome.audit;
  const bool is_sample = audit.choice().drawn > 0 && audit.choice().drawn < audit.batches_in_pool() &&
                         outcome.request.sample != audit::Request::every_batch;
  if (outcome.request.seed || (!is_sample && audit.choice().slices.empty())) return;
  print_line(fmt::format(
      "The seed was {}{}.", audit.seed(),
      is_sample && audit.batches_passed_over() > 0 ? ", and batches not yet confirmed came first" : ""));
}

void trace_to_machines(const AuditOutcome& outcome) {
  std::map<counting::Origin, std::uint64_t> wrong;
  for (const audit::Finding& finding : outcome.report.findings) {
    if (was_miscounted(finding))
      ++wrong[{.host = finding.saved->origin.host, .rank = finding.saved->origin.rank}];
  }
  for (const auto& [machine, number] : wrong) {
    print_line(fmt::format("{} of those came from {}.", number, describe_machine(machine)));
    const bool was_all_recounted =
        outcome.request.covers(machine) && outcome.audit.choice().drawn == outcome.audit.batches_in_pool();
    if (outcome.request.redo && was_all_recounted) continue;
    remark(fmt::format("To recount and put right all of its work: queens runs audit {} {}{} --redo",
                       shell_word(outcome.file),
                       machine.host.empty() ? "--all" : "--host " + shell_word(machine.host),
                       machine.rank ? fmt::format(" --rank {}", *machine.rank) : ""));
  }
  if (wrong.empty() && !outcome.request.redo) remark("Add --redo to put them right.");
}

}  // namespace

std::size_t AuditOutcome::wrong_slices() const {
  return std::ranges::count_if(report.slices,
                               [](const counting::Slice& slice) { return slice.fast != slice.plain; });
}

std::string describe_choice(const audit::Choice& choice) {
  return fmt::format(
      "{} by the {} method{}", batches(choice.batches.size()), name_of(choice.method),
      choice.slices.empty() ? "" : fmt::format(", and {} by both", quantity(choice.slices.size(), "slice")));
}

void print_audit_estimate(const audit::Audit& audit, int threads, bool json) {
  const double seconds = audit.seconds_left() / threads;
  const audit::Choice& choice = audit.choice();
  print_line(json ? fmt::format(
                        R"({{"estimated_seconds":{},"threads":{},"method":"{}","batches":{},"slices":{}}})",
                        seconds, threads, name_of(choice.method), choice.batches.size(), choice.slices.size())
                  : fmt::format("roughly {} on {}: {}", describe_duration(seconds),
                                quantity(threads, "thread"), describe_choice(choice)));
}

void print_audit_words(const AuditOutcome& outcome) {
  const auto& [file, request, audit, report] = outcome;
  for (const audit::Finding& finding : report.findings)
    print_line(describe_finding(finding, request.redo && !report.stopped));
  if (report.stopped) {
    print_line(fmt::format("Stopped after {} of {}: the audit is not finished.", report.batches_recounted,
                           describe_choice(audit.choice())));
  } else if (report.batches_recounted == 0 && report.findings.empty()) {
    print_line(
        fmt::format("No batch was recounted; the checksums of all {} are sound.", audit.batches_saved()));
  } else {
    print_line(fmt::format(
        "Recounted {} of {} by the {} method, {} of the saved work: {}.", report.batches_recounted,
        batches(audit.batches_saved()), name_of(audit.choice().method), percentage(report.share),
        report.findings.empty() ? "no differences" : batches(report.findings.size()) + " wrong"));
    if (report.findings.empty()) print_meaning(outcome);
  }
  if (!report.findings.empty()) trace_to_machines(outcome);
  print_slices(outcome);
  print_seed(outcome);
}

void print_audit_json(const AuditOutcome& outcome) {
  using Json = nlohmann::ordered_json;
  const auto& [file, request, audit, report] = outcome;
  Json mismatches = Json::array();
  for (const audit::Finding& finding : report.findings) {
    const auto& saved = finding.saved;
    mismatches.push_back(
        {{"batch", finding.batch},
         {"checksum_ok", saved.has_value()},
         {"saved", saved ? Json(saved->solutions.to_string()) : Json()},
         {"recounted", finding.recounted ? Json(finding.recounted->solutions.to_string()) : Json()},
         {"redone", finding.redone},
         {"host", saved && !saved->origin.host.empty() ? Json(saved->origin.host) : Json()},
         {"rank", saved && saved->origin.rank ? Json(*saved->origin.rank) : Json()}});
  }
  const bool agrees = report.findings.empty() && outcome.wrong_slices() == 0;
  print_line(Json{{"agrees", report.stopped && agrees ? Json() : Json(agrees)},
                  {"complete", !report.stopped},
                  {"method", name_of(audit.choice().method)},
                  {"batches_done", audit.batches_saved()},
                  {"batches_recounted", report.batches_recounted},
                  {"share", report.share},
                  {"slices", report.slices.size()},
                  {"wrong_slices", outcome.wrong_slices()},
                  {"seed", std::to_string(audit.seed())},
                  {"mismatches", mismatches}}
                 .dump(-1, ' ', false, Json::error_handler_t::replace));
}

}  // namespace queens::app
