#include "common/count_command.hpp"

#include <fmt/format.h>

#include <chrono>
#include <memory>
#include <nlohmann/json.hpp>

#include "common/count_arguments.hpp"
#include "common/count_large.hpp"
#include "common/count_words.hpp"
#include "common/interrupt.hpp"
#include "common/output.hpp"
#include "common/working.hpp"
#include "count/estimate.hpp"
#include "count/unique.hpp"
#include "queens/count.hpp"
#include "store/run.hpp"

namespace queens::app {
namespace {

using Json = nlohmann::ordered_json;

class CountVerb {
 public:
  CountVerb(const CountArguments& arguments, Board board, const HireCrew& hire)
      : arguments_(arguments), board_(std::move(board)), crew_(hire(arguments.threads)) {
    if (arguments.unique) counting::require_symmetric(board_);
    if (arguments.unique && !arguments.part.is_whole()) {
      throw InputError(
          "--unique needs the whole count; merge the parts, then use --unique --save on the result");
    }
  }

  ExitStatus run() {
    if (arguments_.estimate) return estimate();
    store::Run run(store::Job::for_plan(board_, *plan_), arguments_.part, arguments_.save);
    const store::Tally& tally = run.ledger().of_part();
    if (tally.batches_done > 0) {
      remark(fmt::format("{} {}.",
                         tally.complete() ? "Nothing is left to count:" : "Resuming:", holdings(tally)));
    }
    const InterruptWatch interrupt;
    count(run, interrupt.token());
    if (!tally.complete()) {
      if (arguments_.save) remark(fmt::format("Stopped: {}. The same command resumes.", holdings(tally)));
      return ExitStatus::interrupted;
    }
    return arguments_.part.is_whole() ? print_total(tally.solutions, interrupt.token())
                                      : print_part(tally.solutions);
  }

 private:
  ExitStatus estimate() {
    working_.say("Timing a sample");
    const InterruptWatch interrupt;
    const auto estimate = counting::estimate_time(*plan_, crew_.threads_here, interrupt.token());
    if (!estimate) return ExitStatus::interrupted;
    const double share = 1.0 * crew_.threads_here / crew_.threads / arguments_.part.count;
    if (arguments_.json) {
      print_json({{"estimated_seconds", estimate->seconds * share},
                  {"spread_seconds", estimate->spread * share},
                  {"units", estimate->units},
                  {"sampled_units", estimate->sampled_units}});
    } else {
      print_line(fmt::format("about {}, give or take {}, on {} ({} of {} units timed)",
                             describe_duration(estimate->seconds * share),
                             describe_duration(estimate->spread * share), quantity(crew_.threads, "thread"),
                             estimate->sampled_units, estimate->units));
    }
    return ExitStatus::yes;
  }

  void count(store::Run& run, const std::stop_token& stop) {
    const store::Tally& tally = run.ledger().of_part();
    warn_if_long(tally.cost / crew_.threads);
    working_.show({tally.fraction(), (tally.cost - tally.cost_done) / crew_.threads});
    const auto show = [&](const CountProgress& progress) {
      // On a slow processor the model's guess was too kind.
      if (seconds() > 2) warn_if_long(progress.seconds_left.value_or(0));
      working_.show(progress);
    };
    run.perform([&](const auto& supply, const auto& halt) { crew_.work(*plan_, run.job(), supply, halt); },
                {.threads = crew_.threads, .stop = stop, .on_progress = show});
  }

  void warn_if_long(double seconds_left) {
    if (arguments_.save || seconds_left <= 600 || std::exchange(warned_, true)) return;
    remark(fmt::format(
        "This will take roughly {}, and is lost if it is stopped. With --save FILE it can be resumed.",
        describe_duration(seconds_left)));
  }

  std::string holdings(const store::Tally& tally) const {
    return fmt::format("'{}' holds {} of {}{}, {} of the work", arguments_.save->string(), tally.batches_done,
                       batches(tally.batches),
                       arguments_.part.is_whole() ? "" : " of part " + arguments_.part.to_string(),
                       percentage(tally.fraction()));
  }

  ExitStatus print_total(BigCount all, const std::stop_token& stop) {
    if (arguments_.unique) working_.say("Counting the symmetric solutions");
    const auto total =
        arguments_.unique ? counting::count_unique(board_.size, all, crew_.threads_here, stop) : all;
    if (!total) return ExitStatus::interrupted;
    const auto [agrees, words] = compare_with_published(board_, all);
    if (arguments_.json) {
      print_json({{"count", total->to_string()},
                  {"unique", arguments_.unique},
                  {"complete", true},
                  {"agrees_with_published", agrees ? Json(*agrees) : Json()}});
    } else {
      print_line(total->to_string());
    }
    // A quick count that went as expected needs no comment.
    if (agrees == false || arguments_.save || (agrees == true && seconds() > 10)) {
      remark(fmt::format("The count{} {}.", arguments_.unique ? " of all solutions" : "", words));
    }
    return agrees == false ? ExitStatus::no : ExitStatus::yes;
  }

  // Never bare digits, and no "count": nothing that reads this may take it for the total.
  ExitStatus print_part(BigCount subtotal) const {
    if (arguments_.json) {
      print_json({{"subtotal", subtotal.to_string()}, {"complete", false}});
    } else {
      print_line(fmt::format("part {}: subtotal {}", arguments_.part.to_string(), subtotal.to_string()));
    }
    return ExitStatus::yes;
  }

  void print_json(const Json& answer) const {
    Json all{{"n", board_.size}};
    if (!arguments_.part.is_whole())
      all.update({{"part", arguments_.part.number}, {"parts", arguments_.part.count}});
    all.update(answer);
    all.update({{"seconds", seconds()}, {"threads", crew_.threads}, {"target", counting::instruction_set()}});
    print_line(all.dump());
  }

  double seconds() const {
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start_).count();
  }

  const CountArguments& arguments_;
  const Board board_;
  const Crew crew_;
  const std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
  const std::unique_ptr<counting::Plan> plan_ =
      counting::make_plan(board_, arguments_.save ? store::saved_fingerprint(*arguments_.save) : "");
  Working working_{"Counting"};
  bool warned_ = false;
};

ExitStatus run_count(const CountArguments& arguments, const HireCrew& hire) {
  if (arguments.estimate && arguments.save) {
    throw InputError(
        "--estimate times the whole count and cannot use --save; 'queens runs status FILE' gives the time "
        "left");
  }
  Board board = arguments.problem.board(arguments.problem.is_only_a_size() ? max_count_size : max_board_size);
  const ExitStatus status = board.size > max_count_size ? count_large_board(board, arguments)
                                                        : CountVerb(arguments, std::move(board), hire).run();
  if (status == ExitStatus::interrupted && !arguments.save) remark("Stopped; nothing was saved.");
  return status;
}

}  // namespace

Crew local_crew(int threads) {
  threads = counting::thread_count(threads);
  return {threads, threads,
          [threads](const auto& plan, const auto& job, const auto& supply, const auto& stop) {
            store::count_batches(plan, job.layout, store::Method::fast, threads, stop, supply);
          }};
}

Command count_command(const HireCrew& hire) {
  auto arguments = std::make_shared<CountArguments>();
  return {.name = "count",
          .summary = "Print the number of solutions",
          .options = arguments->options(),
          .examples = {{"queens count 18", "all solutions, on every core"},
                       {"queens count 12 --unique", "rotations and reflections count as one"},
                       {"queens count 8 --queen b4 --queen d5", "the ways to complete a position"},
                       {"queens count 24 --estimate", "how long it would take here"},
                       {"queens count 24 --save 24.db", "stop at any time; the same command resumes"},
                       {"queens count 24 --part 2/8 --save 24-2.db",
                        "one of eight shares, for 'queens runs merge'"}},
          .run = [arguments, hire] { return run_count(*arguments, hire); }};
}

}  // namespace queens::app
