// A count as a list of numbered work units. Threads, saved runs and MPI all share this model.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <stop_token>
#include <string>
#include <vector>

#include "queens/big_count.hpp"
#include "queens/board.hpp"

namespace queens::counting {

struct UnitRange {
  std::uint64_t first = 0;
  std::uint64_t count = 0;

  std::uint64_t end() const { return first + count; }
  friend bool operator==(const UnitRange&, const UnitRange&) = default;
};

/// Consecutive units of the same kind, and their average cost.
struct Band {
  UnitRange units;
  double seconds_per_unit = 0;  ///< A model's guess for one core, the same on every machine.
};

/// Counts units on one thread. It keeps its memory and what neighbouring units share, so consecutive units
/// are cheapest.
class UnitCounter {
 public:
  virtual ~UnitCounter() = default;
  /// Does ahead of time what the unit shares with its stretch, which `count` otherwise does itself.
  virtual void prepare(std::uint64_t /*unit*/, const std::stop_token& /*stop*/) {}
  /// The unit's share of the total, or nothing if stopped.
  virtual std::optional<BigCount> count(std::uint64_t unit, const std::stop_token& stop) = 0;
};

/// One small piece of a unit, counted both ways.
struct Slice {
  std::uint64_t unit = 0;
  BigCount fast;
  BigCount plain;
};

/// A short count has a few thousand batches, so that threads and parts end together. From there batches grow
/// until they dwarf the `preparation` of a stretch, which a part or a rank may have to do for each; then
/// their number to a million; and then the batches again, to 5 minutes. Released numberings depend on this.
double even_batch_seconds(double whole, double preparation);

/// Every unit's result depends on the board and the fingerprint alone.
class Plan {
 public:
  virtual ~Plan() = default;

  /// A few dozen bands at most, none empty, that cover the units from 0 in order, the dear kinds first.
  virtual const std::vector<Band>& bands() const = 0;
  /// Differs whenever the same number could mean another unit.
  virtual std::string fingerprint() const = 0;
  /// What each counting thread may need, in bytes.
  virtual std::uint64_t memory_per_thread() const { return 0; }
  /// The counters below refer to the plan, which must outlive them.
  virtual std::unique_ptr<UnitCounter> fast_counter() const = 0;
  /// Plain backtracking that shares no search code with the fast counter: for audits and tests.
  virtual std::unique_ptr<UnitCounter> plain_counter() const = 0;

  /// The seed chooses a piece that plain backtracking can count in seconds, however large the unit.
  /// Nothing if stopped.
  virtual std::optional<Slice> count_slice(std::uint64_t unit, std::uint64_t seed,
                                           const std::stop_token& stop) const;

  /// The cost model's guess for one unit.
  virtual double unit_seconds(std::uint64_t unit) const { return band_of(unit).seconds_per_unit; }
  /// The units that share their preparation with this one.
  virtual UnitRange stretch_of(std::uint64_t unit) const { return {unit, 1}; }
  /// How long a batch should be, if the count takes `whole` seconds and `left` of them are still to come.
  virtual double batch_seconds(double whole, double /*left*/) const { return even_batch_seconds(whole, 1); }

  const Band& band_of(std::uint64_t unit) const;
  std::uint64_t unit_count() const { return bands().back().units.end(); }
  /// The cost model's guess for the whole count on one core.
  double seconds() const;
};

/// The name of the instruction set that fast counters use on this CPU.
std::string instruction_set();

}  // namespace queens::counting
