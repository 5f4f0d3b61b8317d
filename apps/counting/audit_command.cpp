#include <fmt/format.h>

#include <algorithm>
#include <memory>
#include <utility>

#include "common/interrupt.hpp"
#include "common/output.hpp"
#include "common/path.hpp"
#include "common/values.hpp"
#include "common/working.hpp"
#include "counting/audit_words.hpp"
#include "counting/count_arguments.hpp"
#include "counting/count_words.hpp"
#include "counting/verbs.hpp"

namespace queens::app {
namespace {

struct AuditArguments {
  std::string file;
  audit::Request request;
  CountOptions counting;
  std::optional<std::filesystem::path> save;
  bool all = false;
  bool no_record = false;
  bool upgrade = false;
  bool estimate = false;
  bool json = false;
};

audit::Request request_from(const AuditArguments& arguments) {
  audit::Request request = arguments.request;
  if (arguments.file.empty()) throw InputError("a file is needed, as in 'queens runs audit 24.db'");
  if (arguments.all && request.sample) throw InputError("give --all or --sample, not both");
  if (request.core_seconds && (arguments.all || request.sample || !request.batches.empty()))
    throw InputError("--core-time chooses the sample, and so cannot go with --all, --sample or --batch");
  if (arguments.no_record && arguments.save) throw InputError("give --save or --no-record, not both");
  if (request.redo && (arguments.no_record || arguments.save))
    throw InputError("--redo changes the audited file, and so cannot go with --save or --no-record");
  if (arguments.all) request.sample = audit::Request::every_batch;
  request.part = {arguments.counting.part.number, arguments.counting.part.count};
  return request;
}

void announce(const audit::Audit& audit, int threads) {
  if (audit.batches_resumed() > 0)
    remark(fmt::format("Resuming: {} of this audit's {} are done.", audit.batches_resumed(),
                       batches(audit.choice().batches.size())));
  if (const double seconds = audit.seconds_left() / threads; seconds > 2) {
    remark(fmt::format("Recounting {}: roughly {} on {}.", describe_choice(audit.choice()),
                       describe_duration(seconds), quantity(threads, "thread")));
  }
}

ExitStatus run_audit(const AuditArguments& arguments, const counting::HireCrew& hire) {
  const audit::Request request = request_from(arguments);
  const counting::Crew crew = hire(arguments.counting.threads);
  Working working("Reading");
  audit::Audit audit(path_named(arguments.file), request,
                     {!arguments.no_record, arguments.save, arguments.upgrade});
  if (audit.batches_saved() == 0)
    throw std::runtime_error("there is nothing to audit: " + in_quotes(arguments.file) +
                             " holds no batches yet");
  if (arguments.estimate) {
    print_audit_estimate(audit, crew.threads, arguments.json);
    return ExitStatus::yes;
  }

  const InterruptWatch interrupt;
  counting::Halt halt(interrupt.token(), arguments.counting.time_limit);
  announce(audit, crew.threads);
  std::string_view shown_stage;
  const auto show = [&](std::string_view stage, const CountProgress& progress) {
    if (std::exchange(shown_stage, stage) != stage) working.say(std::string(stage));
    working.show(progress);
  };
  show("Recounting", {0, audit.seconds_left() / crew.threads});
  const audit::AuditReport report = audit.perform(crew, halt, show, [](const std::string& obstacle) {
    remark(fmt::format("This audit is not recorded ({}); --save FILE records it elsewhere.",
                       on_one_line(obstacle)));
  });

  const AuditOutcome outcome{arguments.file, request, audit, report};
  (arguments.json ? print_audit_json : print_audit_words)(outcome);
  if (report.stopped) {
    if (audit.is_recorded()) remark("The same command resumes.");
    return halt.timed_out() ? ExitStatus::no_answer : ExitStatus::interrupted;
  }
  const bool is_right =
      std::ranges::all_of(report.findings, &audit::Finding::redone) && outcome.wrong_slices() == 0;
  return is_right ? ExitStatus::yes : ExitStatus::no;
}

}  // namespace

Command audit_command(const counting::HireCrew& hire) {
  auto arguments = std::make_shared<AuditArguments>();
  audit::Request& request = arguments->request;
  return {
      .name = "audit",
      .summary = "Test every checksum of a saved count, recount a sample, and record what came out",
      .options =
          {{"FILE", "FILE", "A file that 'count --save' made",
            [arguments](const std::string& name) { arguments->file = name; }},
           number_option(
               "--sample", "K",
               "Recount K batches (default: 8 if they fit in ten minutes, and all of a short count)",
               request.sample, 0, UINT32_MAX),
           number_option("--core-time", "SECONDS", "Check as much as takes about this long on one core",
                         request.core_seconds, 1, 1'000'000'000'000),
           flag("--all", "Recount every batch", arguments->all),
           {"--batch", "NUMBER", "Recount this batch",
            [&request](const std::string& text) {
              request.batches.push_back(parse_whole_number("--batch", text, 0, UINT32_MAX));
            },
            true},
           {"--host", "NAME", "Recount the work of this machine",
            [&request](const std::string& name) { request.host = name; }},
           number_option("--rank", "R", "Recount the work of this MPI rank", request.rank, 0, INT32_MAX),
           method_option("How to recount (default: plain, unless that takes too long)", request.method),
           number_option("--slices", "K", "Also compare the two methods on K small slices of the work",
                         request.slices, 0, 1'000'000),
           number_option(
               "--seed", "SEED",
               "Chooses the sample from all batches (default: a fresh seed, and unconfirmed batches first)",
               request.seed, 0, UINT64_MAX),
           flag("--redo", "Count the wrong batches again and save them", request.redo),
           part_option("Do only the I-th of K shares of this audit, from 1", arguments->counting.part),
           file_option("--save", "Record the audit in FILE instead, for 'queens runs merge'",
                       arguments->save),
           flag("--upgrade", "Bring a file of format 1 up to date, so that it can hold the record",
                arguments->upgrade),
           flag("--no-record", "Change no file, and heed no earlier audit", arguments->no_record),
           flag("--estimate", "Only say what would be checked, and how long it would take",
                arguments->estimate),
           time_limit_option(arguments->counting.time_limit),
           threads_option(arguments->counting.threads),
           flag("--json", "Print the answer as JSON", arguments->json)},
      .examples = {{"queens runs audit 24.db --sample 100 --seed 7",
                    "recount 100 batches of your own choosing"},
                   {"queens runs audit 30.db --core-time 3600", "as much as one core can check in an hour"},
                   {"queens runs audit 24.db --host node7 --redo",
                    "recount one machine's work, and put right what differs"}},
      .run = [arguments, hire] { return run_audit(*arguments, hire); }};
}

}  // namespace queens::app
