#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <memory>
#include <nlohmann/json.hpp>
#include <utility>

#include "common/interrupt.hpp"
#include "common/output.hpp"
#include "common/working.hpp"
#include "count/numbering.hpp"
#include "counting/count_arguments.hpp"
#include "counting/count_words.hpp"
#include "counting/verbs.hpp"
#include "store/evidence.hpp"
#include "store/saved_journal.hpp"

namespace queens::app {
namespace {

void print_size_row(const CountArguments& arguments, std::string_view size, std::string_view answer) {
  print_line(arguments.csv ? fmt::format("{},{}", size, answer) : fmt::format("{:>2}  {}", size, answer));
}

class CountVerb {
 public:
  CountVerb(const CountArguments& arguments, Board board, const counting::HireCrew& hire)
      : arguments_(arguments),
        part_{arguments.counting.part.number, arguments.counting.part.count},
        board_(std::move(board)),
        journal_(arguments.save ? std::make_unique<store::SavedJournal>(*arguments.save) : nullptr),
        run_(board_, options(), journal_.get(), hire),
        tally_(run_.tally()) {}

  ExitStatus estimate() {
    working_.say("Timing a sample");
    const std::optional<CountEstimate> estimate = run_.estimate();
    if (!estimate) return stopped();
    if (arguments_.json) {
      print_json({{"estimated_seconds", estimate->seconds},
                  {"spread_seconds", estimate->spread},
                  {"units", estimate->units},
                  {"sampled_units", estimate->sampled_units}});
    } else {
      print_answer(fmt::format("about {}, give or take {}, on {} ({} of {} units timed)",
                               describe_duration(estimate->seconds), describe_duration(estimate->spread),
                               quantity(run_.threads(), "thread"), estimate->sampled_units, estimate->units));
    }
    return ExitStatus::yes;
  }

  ExitStatus count() {
    if (tally_.batches_done > 0)
      remark(
          fmt::format("{} {}.", tally_.complete() ? "Nothing is left to count:" : "Resuming:", holdings()));
    if (!is_listed()) {
      remark_on_plan();
      const double guess = (tally_.cost - tally_.cost_done) / run_.threads();
      warn_if_long(guess);
      show({tally_.fraction(), guess});
    }
    const std::optional<BigCount> answer = run_.count();
    if (!answer) return stopped();
    const ExitStatus status = part_.is_whole() ? print_total(*answer) : print_part(*answer);
    return is_disputed() ? ExitStatus::no : status;
  }

  bool was_interrupted() const { return interrupt_.token().stop_requested(); }

 private:
  using Json = nlohmann::ordered_json;

  CountOptions options() {
    CountOptions options = arguments_.counting;
    options.stop = interrupt_.token();
    options.on_progress = [this](const CountProgress& progress) {
      // On a slow processor the model's guess was too kind.
      if (seconds() > 2 && !arguments_.estimate) warn_if_long(progress.seconds_left.value_or(0));
      show(progress);
    };
    return options;
  }

  void show(const CountProgress& progress) {
    if (progress.fraction == 1 && arguments_.counting.unique) {
      working_.say("Counting the symmetric solutions");
    } else if (progress.seconds_left) {
      working_.show(progress);
    }
  }

  void remark_on_plan() const {
    const counting::Job& job = run_.job();
    if (tally_.cost - tally_.cost_done < 60) return;
    if (run_.idle_threads() > 0) {
      remark(fmt::format("There is memory for only {}, at {} MB each.", quantity(run_.threads(), "thread"),
                         job.memory_per_thread >> 20));
    }
  }

  void warn_if_long(double seconds_left) {
    if (journal_ || seconds_left <= 600 || std::exchange(warned_, true)) return;
    remark(fmt::format(
        "{} will take roughly {}, and is lost if it is stopped. {} --save FILE it can be resumed.",
        arguments_.sizes ? fmt::format("Size {}", board_.size) : "This", describe_duration(seconds_left),
        arguments_.sizes ? "By itself and with" : "With"));
  }

  ExitStatus stopped() const {
    const std::string_view cause = run_.ran_out_of_time() ? "Out of time" : "Stopped";
    remark(journal_ ? fmt::format("{}: {}. The same command resumes.", cause, holdings())
                    : fmt::format("{}; nothing was saved.", cause));
    return run_.ran_out_of_time() ? ExitStatus::no_answer : ExitStatus::interrupted;
  }

  std::string holdings() const {
    return fmt::format("'{}' holds {} of {}{}, {} of the work", arguments_.save->string(),
                       tally_.batches_done, batches(tally_.batches),
                       part_.is_whole() ? "" : " of part " + part_.to_string(),
                       percentage(tally_.fraction()));
  }

  bool is_disputed() {
    const std::size_t disputes =
        journal_ ? store::weigh_evidence(journal_->file()).disputes.size() : run_.disputed().size();
    if (disputes == 0) return false;
    remark(fmt::format("This is in doubt: {} gave another result when counted again.{}", batches(disputes),
                       journal_ ? fmt::format(" 'queens runs audit {} --redo' settles that.",
                                              shell_word(arguments_.save->string()))
                                : ""));
    return true;
  }

  ExitStatus print_total(BigCount total) const {
    const bool unique = arguments_.counting.unique;
    const auto [agrees, words] = compare_with_published(board_, tally_.solutions);
    if (arguments_.json) {
      print_json({{"count", total.to_string()},
                  {"unique", unique},
                  {"complete", true},
                  {"agrees_with_published", agrees ? Json(*agrees) : Json()}});
    } else {
      print_answer(total.to_string());
    }
    // A quick count that went as expected needs no comment.
    if (agrees == false || journal_ || (agrees == true && seconds() > 10))
      remark(fmt::format("The count{} {}.", unique ? " of all solutions" : "", words));
    return agrees == false ? ExitStatus::no : ExitStatus::yes;
  }

  // Never bare digits, and no "count": nothing that reads this may take it for the total.
  ExitStatus print_part(BigCount subtotal) const {
    if (arguments_.json) {
      print_json({{"subtotal", subtotal.to_string()}, {"complete", false}});
    } else {
      print_line(fmt::format("part {}: subtotal {}", part_.to_string(), subtotal.to_string()));
    }
    return ExitStatus::yes;
  }

  void print_answer(std::string_view answer) const {
    arguments_.sizes ? print_size_row(arguments_, std::to_string(board_.size), answer) : print_line(answer);
  }

  void print_json(const Json& answer) const {
    Json all{{"n", board_.size}};
    if (!part_.is_whole()) all.update({{"part", part_.number}, {"parts", part_.count}});
    all.update(answer);
    all.update({{"seconds", seconds()},
                {"threads", run_.threads()},
                {"numbering", run_.job().fingerprint},
                {"target", is_listed() ? "listing" : counting::instruction_set()}});
    print_line(all.dump());
  }

  bool is_listed() const { return board_.size > max_count_size; }
  double seconds() const {
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start_).count();
  }

  const CountArguments& arguments_;
  const counting::Part part_;
  const Board board_;
  const std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
  const InterruptWatch interrupt_;
  Working working_{arguments_.sizes ? fmt::format("Counting n = {}", board_.size) : "Counting"};
  const std::unique_ptr<store::SavedJournal> journal_;
  counting::Run run_;
  const counting::Tally& tally_;
  bool warned_ = false;
};

/// A row for each size, as soon as it is known. The time limit is for all of them together.
ExitStatus count_sizes(CountArguments arguments, const counting::HireCrew& hire) {
  if (!arguments.problem.is_only_a_size()) throw InputError("a range of sizes cannot go with pins or blocks");
  if (arguments.save || arguments.counting.part.count > 1)
    throw InputError("--save and --part are for one count, and cannot go with a range of sizes");
  if (arguments.csv && (arguments.json || arguments.estimate))
    throw InputError("--csv cannot go with --json or --estimate");
  arguments.problem.board(max_count_size);  // Refuses the options that are about a file.

  const auto [first, last] = *arguments.sizes;
  ExitStatus worst = ExitStatus::yes;
  for (int size = first; size <= last && worst <= ExitStatus::no; ++size) {
    const auto start = std::chrono::steady_clock::now();
    CountVerb verb(arguments, Board{size}, hire);
    if (size == first && !arguments.json)
      print_size_row(arguments, "n", arguments.estimate ? "time" : "count");
    worst = std::max(worst, arguments.estimate ? verb.estimate() : verb.count());
    flush_output();
    if (size < last && verb.was_interrupted()) return ExitStatus::interrupted;
    if (auto& left = arguments.counting.time_limit) *left -= std::chrono::steady_clock::now() - start;
  }
  return worst;
}

ExitStatus run_count(const CountArguments& arguments, const counting::HireCrew& hire) {
  if (arguments.sizes) return count_sizes(arguments, hire);
  if (arguments.csv) throw InputError("--csv goes with a range of sizes, such as 4..12");
  if (arguments.estimate && arguments.save) {
    throw InputError(
        "--estimate times the whole count and cannot use --save; 'queens runs status FILE' gives the time "
        "left");
  }
  if (arguments.counting.unique && arguments.counting.part.count > 1)
    throw InputError(
        "--unique needs the whole count; merge the parts, then use --unique --save on the result");
  CountVerb verb(
      arguments,
      arguments.problem.board(arguments.problem.is_only_a_size() ? max_count_size : max_board_size), hire);
  return arguments.estimate ? verb.estimate() : verb.count();
}

}  // namespace

Command count_command(const counting::HireCrew& hire) {
  auto arguments = std::make_shared<CountArguments>();
  return {.name = "count",
          .summary = "Print the number of solutions",
          .options = arguments->options(),
          .examples = {{"queens count 18", "all solutions, on every core"},
                       {"queens count 1..16", "a table, with a row for each size"},
                       {"queens count 12 --unique", "rotations and reflections count as one"},
                       {"queens count 8 --queen b4 --queen d5", "the ways to complete a position"},
                       {"queens count 24 --estimate", "how long it would take here"},
                       {"queens count 24 --save 24.db", "stop at any time; the same command resumes"},
                       {"queens count 26 --part 2/8 --save 26-2.db",
                        "one of eight shares, for 'queens runs merge'"}},
          .run = [arguments, hire] { return run_count(*arguments, hire); }};
}

}  // namespace queens::app
