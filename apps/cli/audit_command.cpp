#include <fmt/format.h>

#include <algorithm>
#include <memory>
#include <nlohmann/json.hpp>

#include "cli/commands.hpp"
#include "common/count_words.hpp"
#include "common/interrupt.hpp"
#include "common/output.hpp"
#include "common/values.hpp"
#include "common/working.hpp"
#include "store/audit.hpp"

namespace queens::app {
namespace {

using Json = nlohmann::ordered_json;

struct Arguments {
  std::string file;
  store::AuditOptions audit;
  bool all = false;
  bool json = false;
};

std::string describe(const store::Finding& finding, bool tried_to_redo) {
  std::string text = fmt::format("batch {} fails its checksum", finding.batch);
  if (const auto& saved = finding.saved) {
    text = on_one_line(fmt::format("batch {} differs: {} saved (by version {} on {}), {} recounted",
                                   finding.batch, saved->solutions.to_string(), saved->version, saved->target,
                                   finding.recounted->to_string()));
  }
  if (finding.redone) return text + "; redone";
  return tried_to_redo ? text + "; not redone, because the two methods disagree on this machine" : text;
}

void print_words(const store::AuditReport& report, const Arguments& arguments) {
  for (const store::Finding& finding : report.findings) {
    print_line(describe(finding, arguments.audit.redo && !report.stopped));
  }
  if (report.stopped) {
    print_line(fmt::format("Stopped after recounting {} of {}: the audit is not finished.",
                           report.batches_recounted, batches(report.batches_saved)));
    return;
  }
  print_line(
      fmt::format("Recounted {} of {} by the plain method, {} of the saved work: {}.",
                  report.batches_recounted, batches(report.batches_saved), percentage(report.share),
                  report.findings.empty() ? "no differences" : batches(report.findings.size()) + " wrong"));
  if (report.findings.empty()) return;
  if (!arguments.audit.redo) remark("Add --redo to put them right.");
  const auto passed_checksum = [](const store::Finding& finding) { return finding.saved.has_value(); };
  if (report.share < 1 && std::ranges::any_of(report.findings, passed_checksum)) {
    remark("Batches that were not recounted may be wrong too; --all recounts every one.");
  }
}

void print_json(const store::AuditReport& report, const Arguments& arguments) {
  Json mismatches = Json::array();
  for (const auto& [batch, saved, recounted, redone] : report.findings) {
    mismatches.push_back({{"batch", batch},
                          {"checksum_ok", saved.has_value()},
                          {"saved", saved ? Json(saved->solutions.to_string()) : Json()},
                          {"recounted", recounted ? Json(recounted->to_string()) : Json()},
                          {"redone", redone}});
  }
  print_line(
      Json{{"agrees", report.stopped && report.findings.empty() ? Json() : Json(report.findings.empty())},
           {"complete", !report.stopped},
           {"batches_done", report.batches_saved},
           {"batches_recounted", report.batches_recounted},
           {"share", report.share},
           {"seed", std::to_string(arguments.audit.seed)},
           {"mismatches", mismatches}}
          .dump());
}

ExitStatus audit(const Arguments& arguments) {
  if (arguments.file.empty()) throw InputError("a file is needed, as in 'queens runs audit 24.db'");
  if (arguments.all && arguments.audit.sample) throw InputError("give --all or --sample, not both");
  const InterruptWatch interrupt;
  Working working("Recounting");
  store::AuditOptions options = arguments.audit;
  if (arguments.all) options.sample = UINT64_MAX;
  options.counting.stop = interrupt.token();
  options.counting.on_progress = [&](const CountProgress& progress) { working.show(progress); };
  const store::AuditReport report = store::audit(arguments.file, options);
  if (report.batches_saved == 0)
    throw std::runtime_error("there is nothing to audit: " + in_quotes(arguments.file) +
                             " holds no batches yet");
  (arguments.json ? print_json : print_words)(report, arguments);
  if (report.stopped) return ExitStatus::interrupted;
  return std::ranges::all_of(report.findings, &store::Finding::redone) ? ExitStatus::yes : ExitStatus::no;
}

}  // namespace

Command audit_command() {
  auto arguments = std::make_shared<Arguments>();
  store::AuditOptions& options = arguments->audit;
  return {.name = "audit",
          .summary = "Test every checksum of a saved count, and recount a sample by an independent method",
          .options = {{"FILE", "FILE", "A file that 'count --save' made",
                       [arguments](const std::string& name) { arguments->file = name; }},
                      number_option("--sample", "K",
                                    "Recount K batches (default: at least 8, and all of a short count)",
                                    options.sample, 0, UINT32_MAX),
                      flag("--all", "Recount every batch", arguments->all),
                      {"--batch", "NUMBER", "Recount this batch",
                       [&options](const std::string& text) {
                         options.batches.push_back(parse_whole_number("--batch", text, 0, UINT32_MAX));
                       },
                       true},
                      number_option("--seed", "SEED", "Chooses the sample (default: 0)", options.seed, 0,
                                    UINT64_MAX),
                      flag("--redo", "Count the wrong batches again and save them", options.redo),
                      number_option("--threads", "K", "Use K threads (default: one for each core)",
                                    options.counting.threads, 1, counting::max_threads),
                      flag("--json", "Print the answer as JSON", arguments->json)},
          .examples = {{"queens runs audit 24.db --sample 100 --seed 7",
                        "recount 100 batches of your own choosing"},
                       {"queens runs audit 24.db --all --redo",
                        "recount everything, and put right what differs"}},
          .run = [arguments] { return audit(*arguments); }};
}

}  // namespace queens::app
