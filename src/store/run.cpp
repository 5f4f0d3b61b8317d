#include "store/run.hpp"

#include <chrono>
#include <mutex>

#include "count/dealer.hpp"
#include "store/autosave.hpp"

namespace queens::store {
namespace {

using Clock = std::chrono::steady_clock;

// Estimates the time left from this sitting alone, since earlier ones may have had other machines.
class Pace {
 public:
  Pace(const Tally& before, const CountOptions& options)
      : sitting_{before.batches - before.batches_done, before.cost - before.cost_done}, options_(options) {}

  void add(const Batch& batch, double cost, const Tally& part) {
    sitting_.add(batch, cost);
    if (!options_.on_progress || Clock::now() < next_report_) return;
    next_report_ = Clock::now() + std::chrono::milliseconds(100);
    options_.on_progress({part.fraction(), *sitting_.seconds_left() / options_.threads});
  }

 private:
  Tally sitting_;
  const CountOptions& options_;
  Clock::time_point next_report_ = {};
};

}  // namespace

Run::Run(const Job& job, Part part, const std::optional<std::filesystem::path>& file,
         std::uint64_t most_to_read_first)
    : job_(file ? file_.emplace(*file, job).job() : job),
      part_(part),
      ledger_(open_ledger(most_to_read_first)) {}

Ledger Run::open_ledger(std::uint64_t most_to_read_first) {
  if (!file_) return Ledger(job_.layout, part_);
  if (std::optional<std::vector<bool>> done = file_->skim()) {
    Ledger skimmed(job_.layout, part_, std::move(*done));
    is_skimmed_ = skimmed.whole().batches_done > most_to_read_first && !skimmed.of_part().complete();
    if (is_skimmed_) return skimmed;
  }
  return file_->ledger(part_);
}

void Run::perform(const Workforce& workforce, const CountOptions& options) {
  // A part may have no batches at all, and its file is still expected.
  if (ledger_.of_part().complete() && ledger_.whole().batches_done > 0) return;

  std::stop_source halt;
  const std::stop_callback pass_on(options.stop, [&] { halt.request_stop(); });
  std::optional<Autosave> autosave;
  if (file_) {
    LastRun run{.parts = file_->last_run().parts, .threads = options.threads};
    if (!part_.is_whole()) run = {part_, part_.count, options.threads};
    autosave.emplace(*file_, run, halt);
  }

  std::mutex mutex;
  Pace pace(ledger_.of_part(), options);
  counting::Dealer rounds(ledger_.of_part().batches, options.threads);
  const auto take = [&]() -> std::optional<std::uint64_t> {
    const std::scoped_lock lock(mutex);
    while (const std::optional<std::uint64_t> round = rounds.next()) {
      const std::uint64_t batch = part_.batch_in_round(*round);
      if (!ledger_.has(batch)) return batch;
    }
    return std::nullopt;
  };
  const auto finish = [&](const Batch& batch) {
    const std::scoped_lock lock(mutex);
    ledger_.add(batch);
    if (autosave) autosave->add(batch);
    pace.add(batch, job_.layout.cost(batch.number), ledger_.of_part());
  };
  workforce({take, finish}, halt.get_token());
  if (autosave) autosave->finish();
  if (is_skimmed_ && ledger_.of_part().complete()) ledger_ = file_->ledger(part_);
}

}  // namespace queens::store
