// A count under way, spread over as many jobs as it takes to use every core.
#pragma once

#include "pages/context.hpp"

namespace queens::pages {

class Counter {
 public:
  /// Up to this size a count takes no time to speak of.
  static constexpr int quick_size = 15;

  enum class State { idle, running, done, stopped, failed };

  Counter(Context& context, std::string slot) : context_(context), slot_(std::move(slot)) {}

  /// With `families`, solutions that turn or flip into each other count as one.
  void start(const Board& board, bool families);
  /// Ends any count, and leaves that state.
  void end(State state = State::idle);

  State state() const { return state_; }
  BigCount total() const { return total_; }
  double fraction() const;
  /// So far, or in all.
  double seconds() const;
  std::optional<double> seconds_left() const;

 private:
  std::string slot_of(std::size_t share) const { return slot_ + std::to_string(share); }
  void take(std::size_t share, const Reply& reply);

  Context& context_;
  std::string slot_;
  State state_ = State::idle;
  std::vector<Counted> shares_;
  std::optional<int> families_of_;  ///< The size, while the families are still to be counted.
  BigCount total_;
  Time started_ = {};
  Time ended_ = {};
};

}  // namespace queens::pages
