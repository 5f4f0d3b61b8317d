#include "count/shift.hpp"

#include <chrono>
#include <mutex>

#include "count/dealer.hpp"

namespace queens::counting {

Tally work_through(const Shift& shift, const Task& task, const Crew& crew, const std::stop_token& stop) {
  using Clock = std::chrono::steady_clock;
  using namespace std::chrono_literals;

  std::mutex mutex;
  // A claim on more than a thread's share would leave some of the longest batches until the end.
  const double share = shift.tally.cost / crew.threads / task.job.layout.dearest_batch_cost();
  Dealer places(shift.tally.batches, crew.threads, static_cast<std::uint64_t>(share));
  Tally tally = shift.tally;
  // The time left goes by this shift alone, since earlier ones may have had other machines.
  Tally fresh{tally.batches - tally.batches_done, tally.cost - tally.cost_done};
  const Clock::time_point start = Clock::now();
  Clock::time_point next_report = start;

  const auto take = [&]() -> std::optional<std::uint64_t> {
    const std::scoped_lock lock(mutex);
    while (const std::optional<std::uint64_t> place = places.next()) {
      if (const std::optional<std::uint64_t> batch = shift.batch_at(*place)) return batch;
    }
    return std::nullopt;
  };
  const auto finish = [&](const Batch& batch) {
    const double cost = task.job.layout.cost(batch.number);
    const std::scoped_lock lock(mutex);
    shift.keep(batch);
    tally.add(batch, cost);
    fresh.add(batch, cost);
    const Clock::time_point now = Clock::now();
    if (!shift.on_progress || (now < next_report && !tally.complete())) return;
    next_report = now + 100ms;
    CountProgress progress{tally.fraction()};
    if (now - start > 500ms) progress.seconds_left = *fresh.seconds_left() / crew.threads;
    shift.on_progress(progress);
  };
  const auto repeat = [&](const Batch& batch, bool agrees) {
    const std::scoped_lock lock(mutex);
    shift.keep_repeat(batch, agrees);
  };
  if (!tally.complete()) crew.work(task, {take, finish, repeat}, stop);
  return tally;
}

std::optional<BigCount> count_units(const Board& board, const Plan& plan, UnitRange units, CountMethod method,
                                    const CountOptions& options) {
  // A layout starts at unit 0, so whatever comes before the range is one batch that is never dealt.
  std::vector<Tier> tiers = {{units, units.count / 4096 + 1, 1}};
  if (units.first > 0)
    tiers.insert(tiers.begin(), {{0, units.first}, units.first, 1 / static_cast<double>(units.first)});
  const Job job{board, plan.fingerprint(), Layout(tiers)};
  const std::uint64_t first = job.layout.batch_holding(units.first);
  const Tally tally =
      work_through({.tally = {job.layout.batch_count() - first, static_cast<double>(units.count)},
                    .batch_at = [first](std::uint64_t place) { return first + place; },
                    .keep = [](const Batch&) {},
                    .on_progress = options.on_progress},
                   {plan, job, method}, local_crew(options.threads), options.stop);
  return tally.complete() ? std::optional(tally.solutions) : std::nullopt;
}

}  // namespace queens::counting
