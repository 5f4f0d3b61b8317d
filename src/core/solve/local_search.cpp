// Random solutions in linear time, after Sosič and Gu (1994).
//
// The open columns are dealt to the open rows, one each, so only diagonals can clash. A greedy pass goes down
// the rows and gives each a spare column whose square is free, which takes about three tries a row and leaves
// a few dozen rows waiting, whatever the size. Each waiting row then swaps columns with random placed rows,
// whenever one of the two new squares is free, until both are. No two placed queens ever attack each other.
//
// Published seeds depend on every step taken here, so only integers are used, and any change is a break.
#include "solve/local_search.hpp"

#include <array>
#include <cstdint>

namespace queens {
namespace {

constexpr int greedy_tries = 256;
constexpr int prefetch_distance = 32;
constexpr int steps_between_clock_checks = 1 << 14;

class LocalSearch {
 public:
  LocalSearch(const Remainder& remainder, Random& random, const Deadline& deadline)
      : remainder_(remainder),
        random_(random),
        deadline_(deadline),
        rows_(remainder.rows()),
        columns_(remainder.columns()),
        diagonals_(remainder.diagonals()),
        is_waiting_(rows_.size()) {}

  Completion run() {
    if (!shuffle() || !place_greedily()) return {Outcome::gave_up};
    if (repair()) return {Outcome::solved, std::move(columns_)};
    for (const int slot : waiting_) {
      if (deadline_.passed()) break;
      if (is_hopeless(slot)) return {Outcome::impossible};
    }
    return {Outcome::gave_up};
  }

 private:
  // A slot is an index into rows_ and columns_.
  int slots() const { return static_cast<int>(rows_.size()); }
  Square square(int slot) const { return {rows_[slot], columns_[slot]}; }
  bool is_free(Square square) const { return diagonals_.are_free(square) && !remainder_.is_blocked(square); }
  bool must_stop(std::int64_t step) const {
    return step % steps_between_clock_checks == 0 && deadline_.passed();
  }

  bool shuffle() {
    std::array<std::uint32_t, prefetch_distance> partners{};
    for (int first = 1; first < slots(); first += prefetch_distance) {
      if (must_stop(first - 1)) return false;
      const int count = std::min(prefetch_distance, slots() - first);
      for (int i = 0; i < count; ++i) prefetch(&columns_[partners[i] = random_.below(first + i + 1)]);
      for (int i = 0; i < count; ++i) std::swap(columns_[first + i], columns_[partners[i]]);
    }
    return true;
  }

  // The spare columns are already in random order, so a cursor can read them in turn and spare the cache.
  bool place_greedily() {
    int cursor = 0;
    for (int slot = 0; slot < slots(); ++slot) {
      if (must_stop(slot)) return false;
      bool found = false;
      for (int tries = std::min(greedy_tries, slots() - slot); tries > 0 && !found; --tries) {
        ++cursor;
        if (cursor < slot || cursor >= slots()) cursor = slot;
        if (cursor + prefetch_distance < slots()) {
          diagonals_.expect({rows_[slot], columns_[cursor + prefetch_distance]});
        }
        found = is_free({rows_[slot], columns_[cursor]});
      }
      if (found) {
        std::swap(columns_[slot], columns_[cursor]);
        diagonals_.toggle(square(slot));
      } else {
        waiting_.push_back(slot);
        is_waiting_[slot] = true;
      }
    }
    return true;
  }

  bool repair() {
    const std::int64_t max_steps = std::min(slots(), 100) * 2000 + std::int64_t{20} * slots();
    for (std::int64_t step = 0; !waiting_.empty(); ++step) {
      if (step == max_steps || must_stop(step)) return false;
      std::swap(waiting_[random_.below(static_cast<std::uint32_t>(waiting_.size()))], waiting_.back());
      swap_with(static_cast<int>(random_.below(slots())));
      if (const int slot = waiting_.back(); is_free(square(slot))) {
        diagonals_.toggle(square(slot));
        is_waiting_[slot] = false;
        waiting_.pop_back();
      }
    }
    return true;
  }

  /// Swaps columns between the last waiting row and another, unless that would leave one more row waiting.
  void swap_with(int other) {
    int& slot = waiting_.back();
    if (is_waiting_[other]) {
      std::swap(columns_[slot], columns_[other]);
      return;
    }
    const bool other_can_move = is_free({rows_[other], columns_[slot]});
    if (!other_can_move && !is_free({rows_[slot], columns_[other]})) return;

    diagonals_.toggle(square(other));
    std::swap(columns_[slot], columns_[other]);
    if (!other_can_move) {
      is_waiting_[slot] = false;
      is_waiting_[other] = true;
      std::swap(slot, other);
    }
    diagonals_.toggle(square(other));
  }

  /// Whether the problem itself leaves no square in the slot's row, or none in its column.
  bool is_hopeless(int slot) const {
    const Square at = square(slot);
    return std::ranges::none_of(columns_, [&](int column) { return remainder_.allows({at.row, column}); }) ||
           std::ranges::none_of(rows_, [&](int row) { return remainder_.allows({row, at.column}); });
  }

  const Remainder& remainder_;
  Random& random_;
  const Deadline& deadline_;
  const std::vector<int>& rows_;
  std::vector<int> columns_;
  Remainder::Diagonals diagonals_;
  std::vector<int> waiting_;
  std::vector<bool> is_waiting_;
};

}  // namespace

Completion local_search(const Remainder& remainder, Random& random, const Deadline& deadline) {
  return LocalSearch(remainder, random, deadline).run();
}

}  // namespace queens
