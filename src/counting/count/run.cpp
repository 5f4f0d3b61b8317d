#include "count/run.hpp"

#include "count/estimate.hpp"
#include "count/listing_plan.hpp"
#include "count/numbering.hpp"
#include "count/shift.hpp"
#include "count/unique.hpp"
#include "count/workers.hpp"

namespace queens::counting {
namespace {

[[noreturn]] void refuse_large_board() {
  throw InputError("estimates, parts, numberings and saved counts need a size from 1 to " +
                   std::to_string(max_count_size));
}

CountOptions checked(const Board& board, CountOptions options) {
  const auto [part, parts] = options.part;
  if (part < 1 || part > parts || parts > Part::max_count) {
    throw InputError("there is no part " + Part{part, parts}.to_string() +
                     "; parts count from 1, and there may be " + std::to_string(Part::max_count));
  }
  thread_count(options.threads);
  if (!options.numbering.empty()) numbering_of(options.numbering);
  if (options.unique) require_symmetric(board);
  if (options.unique && parts > 1) throw InputError("a unique count needs the whole count, not a part");
  return options;
}

// A saved count goes on as it began. If another numbering is asked for, opening the journal refuses that.
std::string numbering_for(const CountOptions& options, const Journal* journal) {
  const std::string saved = journal != nullptr ? journal->fingerprint() : "";
  return saved.starts_with(options.numbering) ? saved : options.numbering;
}

std::unique_ptr<Plan> plan_for(const Board& board, const CountOptions& options, const Journal* journal,
                               const Resources& resources) {
  if (board.size > max_count_size) {
    std::unique_ptr<Plan> plan = make_listing_plan(board);
    if (journal != nullptr || options.part.count > 1 || !options.numbering.empty()) refuse_large_board();
    return plan;
  }
  const std::string numbering = numbering_for(options, journal);
  return options.part.count > 1 ? make_plan_for_parts(board, numbering)
                                : make_plan(board, numbering, resources);
}

}  // namespace

Run::Run(const Board& board, CountOptions options, Journal* journal, const HireCrew& hire)
    : options_(checked(board, std::move(options))),
      part_{options_.part.number, options_.part.count},
      journal_(journal),
      halt_(options_.stop, options_.time_limit),
      crew_(board.size <= max_count_size ? hire(options_.threads) : local_crew(1)),
      memory_(options_.memory != 0 ? options_.memory : crew_.memory_here),
      plan_(plan_for(board, options_, journal, {memory_, crew_.threads_here, crew_.threads})),
      job_(journal != nullptr ? journal->open(Job::for_plan(board, *plan_)) : Job::for_plan(board, *plan_)),
      ledger_(journal != nullptr ? journal->resume(part_) : Ledger(job_.layout, part_)),
      threads_here_(tally().complete() ? crew_.threads_here
                                       : threads_within(memory_, *plan_, crew_.threads_here)) {}

std::optional<BigCount> Run::count() {
  // A part may have no batches at all, and its file is still expected.
  if (!tally().complete() || ledger_.whole().batches_done == 0) count_missing_batches();
  if (!tally().complete()) return std::nullopt;
  if (!options_.unique) return tally().solutions;
  return count_unique(job_.problem.size, tally().solutions, crew_.threads_here, halt_.token());
}

void Run::count_missing_batches() {
  const Shift shift{.tally = tally(),
                    .batch_at =
                        [this](std::uint64_t round) {
                          const std::uint64_t batch = part_.batch_in_round(round);
                          return ledger_.has(batch) ? std::nullopt : std::optional(batch);
                        },
                    .keep =
                        [this](const Batch& batch) {
                          ledger_.add(batch);
                          if (journal_ != nullptr) journal_->add(batch);
                        },
                    .keep_repeat =
                        [this](const Batch& batch, bool agrees) {
                          if (!agrees) disputed_.push_back(batch.number);
                          if (journal_ != nullptr) journal_->add_repeat(batch);
                        },
                    .on_progress = options_.on_progress};
  if (journal_ != nullptr) journal_->begin(part_, threads(), halt_.source());
  work_through(shift, {*plan_, job_, CountMethod::fast, options_.memory}, crew_, halt_.token());
  if (journal_ != nullptr) journal_->end(ledger_);
}

std::optional<CountEstimate> Run::estimate() const {
  if (job_.problem.size > max_count_size) refuse_large_board();
  std::optional<CountEstimate> estimate =
      estimate_time(*plan_, threads_here_, halt_.token(), options_.on_progress);
  if (!estimate) return std::nullopt;
  const double share = 1.0 * threads_here_ / threads() / part_.count;
  estimate->seconds *= share;
  estimate->spread *= share;
  return estimate;
}

}  // namespace queens::counting
