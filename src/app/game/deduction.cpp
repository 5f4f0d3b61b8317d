#include "game/deduction.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <utility>

#include "board/geometry.hpp"

namespace queens::game {
namespace {

// The squares that no queen attacks, a bit each.
class SafeSquares {
 public:
  explicit SafeSquares(const Board& board)
      : size_(board.size), empty_rows_(~0U >> (32 - size_)), empty_columns_(empty_rows_) {
    std::ranges::copy(open_columns(board), rows_.begin());
    for (const Square queen : board.queens) {
      // A queen that may not stand where it does leaves its row empty and without a square.
      if ((rows_[queen.row] >> queen.column & 1) != 0) place(queen);
    }
  }

  bool full() const { return empty_rows_ == 0; }

  void place(Square queen) {
    const std::uint32_t column = 1U << queen.column;
    for (int row = 0; row < size_; ++row) {
      const int distance = std::abs(row - queen.row);
      rows_[row] &= ~(column | column << distance | column >> distance);
    }
    rows_[queen.row] = 0;
    empty_rows_ &= ~(1U << queen.row);
    empty_columns_ &= ~column;
  }

  std::vector<Square> on(Line line) const {
    std::vector<Square> squares;
    for (int i = 0; i < size_; ++i) {
      const Square square = line.kind == Line::Kind::row ? Square{line.index, i} : Square{i, line.index};
      if ((rows_[square.row] >> square.column & 1) != 0) squares.push_back(square);
    }
    return squares;
  }

  std::vector<Line> empty_lines() const {
    std::vector<Line> lines;
    for (int row = 0; row < size_; ++row) {
      if ((empty_rows_ >> row & 1) != 0) lines.push_back({Line::Kind::row, row});
    }
    for (int column = 0; column < size_; ++column) {
      if ((empty_columns_ >> column & 1) != 0) lines.push_back({Line::Kind::column, column});
    }
    return lines;
  }

  // The first empty line with exactly this many safe squares, which must be 0 or 1.
  std::optional<Line> line_with(int squares) const {
    std::uint32_t once = 0;
    std::uint32_t twice = 0;
    for (int row = 0; row < size_; ++row) {
      if ((empty_rows_ >> row & 1) == 0) continue;
      if (std::popcount(rows_[row]) == squares) return Line{Line::Kind::row, row};
      twice |= once & rows_[row];
      once |= rows_[row];
    }
    const std::uint32_t columns = empty_columns_ & (squares == 0 ? ~once : once & ~twice);
    if (columns == 0) return std::nullopt;
    return Line{Line::Kind::column, std::countr_zero(columns)};
  }

 private:
  int size_;
  std::uint32_t empty_rows_;
  std::uint32_t empty_columns_;
  std::array<std::uint32_t, 32> rows_{};
};

std::optional<Refutation> refute(SafeSquares safe, Square square, Difficulty difficulty) {
  if (difficulty == Difficulty::easy) return std::nullopt;
  std::vector<Square> forced;
  for (safe.place(square);; safe.place(forced.back())) {
    if (const auto starved = safe.line_with(0)) return Refutation{square, std::move(forced), *starved};
    const auto single = safe.line_with(1);
    if (!single || difficulty == Difficulty::medium) return std::nullopt;
    forced.push_back(safe.on(*single).front());
  }
}

std::optional<Deduction> deduce_on(const SafeSquares& safe, Line line, Difficulty difficulty) {
  std::vector<Refutation> ruled_out;
  std::optional<Square> survivor;
  for (const Square square : safe.on(line)) {
    if (auto refutation = refute(safe, square, difficulty)) {
      ruled_out.push_back(std::move(*refutation));
    } else if (std::exchange(survivor, square)) {
      return std::nullopt;
    }
  }
  if (!survivor) return std::nullopt;
  return Deduction{difficulty, line, std::move(ruled_out), *survivor};
}

// How many queens the player has to imagine.
std::size_t length(const Deduction& deduction) {
  std::size_t queens = 0;
  for (const Refutation& refutation : deduction.ruled_out) queens += 1 + refutation.forced.size();
  return queens;
}

std::optional<Deduction> simplest(const SafeSquares& safe, Difficulty limit) {
  if (safe.line_with(0)) return std::nullopt;
  std::optional<Deduction> best;
  for (const Difficulty difficulty : difficulties) {
    if (best || difficulty > limit) break;
    for (const Line line : safe.empty_lines()) {
      auto found = deduce_on(safe, line, difficulty);
      if (found && (!best || length(*found) < length(*best))) best = std::move(found);
      if (best && best->ruled_out.empty()) break;
    }
  }
  return best;
}

}  // namespace

std::string_view to_string(Difficulty difficulty) {
  constexpr std::array<std::string_view, 3> names = {"easy", "medium", "hard"};
  return names[static_cast<std::size_t>(difficulty)];
}

std::optional<Deduction> deduce(const Board& position, Difficulty limit) {
  return simplest(SafeSquares(position), limit);
}

std::optional<Difficulty> grade(const Board& position, Difficulty limit) {
  Difficulty hardest = Difficulty::easy;
  for (SafeSquares safe(position); !safe.full();) {
    const auto step = simplest(safe, limit);
    if (!step) return std::nullopt;
    hardest = std::max(hardest, step->difficulty);
    safe.place(step->square);
  }
  return hardest;
}

std::optional<Line> starved_line(const Board& position) { return SafeSquares(position).line_with(0); }

std::optional<int> tightest_row(const Board& position) {
  const SafeSquares safe(position);
  std::vector<Line> rows = safe.empty_lines();
  std::erase_if(rows, [](Line line) { return line.kind != Line::Kind::row; });
  if (rows.empty()) return std::nullopt;
  return std::ranges::min(rows, {}, [&](Line row) { return safe.on(row).size(); }).index;
}

}  // namespace queens::game
