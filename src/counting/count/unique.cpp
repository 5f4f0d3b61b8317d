// By Burnside's lemma there are (Q + H + 2T) / 8 distinct solutions for n > 1, where H solutions are
// unchanged by a half turn and T by a quarter turn. No reflection leaves one unchanged. A symmetric solution
// is fixed by half or a quarter of its queens, so plain backtracking finds H and T in a sliver of the time
// that Q takes.
#include "count/unique.hpp"

#include <algorithm>
#include <atomic>
#include <bit>
#include <mutex>
#include <utility>

#include "board/geometry.hpp"
#include "count/workers.hpp"

namespace queens::counting {
namespace {

struct TakenLines {
  std::uint64_t rows = 0, columns = 0, rising = 0, falling = 0;
};

// Counts the solutions that a turn by `quarters` quarter turns leaves unchanged. A unit fixes row 0's queen.
class TurnedCounter final : public UnitCounter {
 public:
  TurnedCounter(int size, int quarters) : size_(size), quarters_(quarters) {}

  std::optional<BigCount> count(std::uint64_t unit, const std::stop_token& stop) override {
    TakenLines lines;
    if (size_ % 2 == 1) place({size_ / 2, size_ / 2}, lines);  // The middle row's queen is its own image.
    const std::uint64_t found =
        place_with_images({0, static_cast<int>(unit)}, lines) ? search(lines, stop) : 0;
    if (stop.stop_requested()) return std::nullopt;
    return found;
  }

 private:
  bool place(Square square, TakenLines& lines) const {
    const auto claim = [](std::uint64_t& used, int line) {
      return (std::exchange(used, used | 1ULL << line) >> line & 1) == 0;
    };
    return claim(lines.rows, square.row) && claim(lines.columns, square.column) &&
           claim(lines.rising, rising_index(square)) &&
           claim(lines.falling, size_ - 1 - square.row + square.column);
  }

  bool place_with_images(Square square, TakenLines& lines) const {
    for (int turned = 0; turned < 4; ++turned) {
      if (turned % quarters_ == 0 && !place(square, lines)) return false;
      square = {square.column, size_ - 1 - square.row};
    }
    return true;
  }

  std::uint64_t search(const TakenLines& lines, const std::stop_token& stop) const {
    const int row = std::countr_one(lines.rows);
    if (row == size_) return 1;
    if (stop.stop_requested()) return 0;
    std::uint64_t found = 0;
    const std::uint64_t attacked = lines.columns | lines.rising >> row | lines.falling >> (size_ - 1 - row);
    for (std::uint64_t safe = ~attacked & ((1ULL << size_) - 1); safe != 0; safe &= safe - 1) {
      TakenLines next = lines;
      if (place_with_images({row, std::countr_zero(safe)}, next)) found += search(next, stop);
    }
    return found;
  }

  int size_;
  int quarters_;
};

}  // namespace

void require_symmetric(const Board& board) {
  if (!is_empty(board))
    throw InputError("a unique count needs an empty board: pins and blocks break its symmetry");
}

std::optional<BigCount> count_symmetric(int size, int quarters, int threads, const std::stop_token& stop) {
  if (size == 1) return 1;
  std::mutex mutex;
  BigCount total;
  std::atomic<int> next_column = 0;
  run_workers([&] { return std::make_unique<TurnedCounter>(size, quarters); }, threads, stop,
              {.take = [&]() -> std::optional<UnitRange> {
                 const int column = next_column++;
                 if (column >= size) return std::nullopt;
                 return UnitRange{static_cast<std::uint64_t>(column), 1};
               },
               .finish =
                   [&](const CountedRange& counted) {
                     const std::scoped_lock lock(mutex);
                     total += counted.count;
                   }});
  return stop.stop_requested() ? std::nullopt : std::optional(total);
}

std::optional<BigCount> count_unique(int size, BigCount all, int threads, const std::stop_token& stop) {
  if (size == 1) return all;
  const std::optional<BigCount> half_turn = count_symmetric(size, 2, threads, stop);
  const std::optional<BigCount> quarter_turn = count_symmetric(size, 1, threads, stop);
  if (!half_turn || !quarter_turn) return std::nullopt;
  const BigCount fixed = all + *half_turn + *quarter_turn * 2;
  if (fixed % 8 != 0) throw std::runtime_error("the count " + all.to_string() + " fails the symmetry check");
  return fixed / 8;
}

}  // namespace queens::counting
