// Which rank has which batch, so that a rank that stalls cannot keep one for ever.
#pragma once

#include <chrono>
#include <map>
#include <mutex>

#include "count/crew.hpp"

namespace queens::cluster {

/// Stands between a supply, which gives each batch once and takes it back once, and ranks that may be late.
/// Any thread may call it.
class Loans {
 public:
  using Time = std::chrono::steady_clock::time_point;

  /// The task and the supply must outlive it.
  Loans(const counting::Task& task, const counting::BatchSupply& supply) : task_(task), supply_(supply) {}

  /// Another rank's overdue batch if there is one, or else a new one. Nothing if there is neither for now.
  std::optional<std::uint64_t> lend(int rank, Time now);
  /// The first answer to a batch finishes it, and any other repeats it. False if this one differs from the
  /// first.
  bool take_back(const counting::Batch& batch);

  /// Marks the batches that have been out far longer than they should take, and counts the new ones by rank.
  std::map<int, std::uint64_t> mark_overdue(Time now);
  bool has_overdue_for(int rank) const;
  bool are_all_back() const;

 private:
  struct Loan {
    int rank = 0;
    Time since;
  };

  const counting::Task& task_;
  const counting::BatchSupply& supply_;

  mutable std::mutex mutex_;
  std::map<std::uint64_t, Loan> out_;
  std::map<std::uint64_t, Loan> overdue_;
  /// The batches that went to more than one rank, each with its first answer.
  std::map<std::uint64_t, std::optional<BigCount>> lent_again_;
  bool is_supply_dry_ = false;
  double cost_back_ = 0;
  double seconds_spent_ = 0;
};

}  // namespace queens::cluster
