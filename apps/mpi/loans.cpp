#include "mpi/loans.hpp"

#include <algorithm>

namespace queens::cluster {
namespace {

// A batch may wait behind another, and each may be three times dearer than the model thinks. A false alarm
// only costs a second count of it.
constexpr double times_expected = 8;
constexpr double least_seconds = 3;

}  // namespace

std::optional<std::uint64_t> Loans::lend(int rank, Time now) {
  const std::scoped_lock lock(mutex_);
  std::optional<std::uint64_t> batch;
  const auto late =
      std::ranges::find_if(overdue_, [&](const auto& loan) { return loan.second.rank != rank; });
  if (late != overdue_.end()) {
    batch = late->first;
    overdue_.erase(late);
    lent_again_.try_emplace(*batch);
  } else if (!is_supply_dry_) {
    batch = supply_.take();
    is_supply_dry_ = !batch;
  }
  if (batch) out_[*batch] = {rank, now};
  return batch;
}

bool Loans::take_back(const counting::Batch& batch) {
  const std::scoped_lock lock(mutex_);
  if (out_.erase(batch.number) + overdue_.erase(batch.number) == 0) {
    const bool agrees = lent_again_.at(batch.number) == batch.solutions;
    supply_.repeat(batch, agrees);
    return agrees;
  }
  if (const auto again = lent_again_.find(batch.number); again != lent_again_.end())
    again->second = batch.solutions;
  cost_back_ += task_.job.layout.cost(batch.number);
  seconds_spent_ += static_cast<double>(batch.microseconds) / 1e6;
  supply_.finish(batch);
  return true;
}

std::map<int, std::uint64_t> Loans::mark_overdue(Time now) {
  const std::scoped_lock lock(mutex_);
  const double pace = cost_back_ > 0 ? seconds_spent_ / cost_back_ : slowdown(task_.job, task_.method);
  const double allowed =
      std::max(least_seconds, times_expected * pace * task_.job.layout.dearest_batch_cost());
  std::map<int, std::uint64_t> by_rank;
  std::erase_if(out_, [&](const auto& loan) {
    if (std::chrono::duration<double>(now - loan.second.since).count() <= allowed) return false;
    overdue_.insert(loan);
    ++by_rank[loan.second.rank];
    return true;
  });
  return by_rank;
}

bool Loans::has_overdue_for(int rank) const {
  const std::scoped_lock lock(mutex_);
  return std::ranges::any_of(overdue_, [&](const auto& loan) { return loan.second.rank != rank; });
}

bool Loans::are_all_back() const {
  const std::scoped_lock lock(mutex_);
  return is_supply_dry_ && out_.empty() && overdue_.empty();
}

}  // namespace queens::cluster
