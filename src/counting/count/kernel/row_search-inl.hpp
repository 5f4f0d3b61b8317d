// The search that row_search.hpp describes. Part of vector_steps.cpp.

namespace queens::counting::HWY_NAMESPACE {

/// One direction's diagonals, which take two words. A row sees the 32 that begin at `shift`.
struct TwoWords {
  Halves low, high;

  HWY_INLINE Halves seen_from(int shift) const {
    return hn::Or(hn::ShiftRightSame(low, shift), hn::ShiftLeftSame(hn::Add(high, high), 31 - shift));
  }
  HWY_INLINE TwoWords with(Halves queen, int shift) const {
    return {hn::Or(low, hn::ShiftLeftSame(queen, shift)),
            hn::Or(high, hn::ShiftRightSame(hn::ShiftRight<1>(queen), 31 - shift))};
  }
};

/// A vector of positions: the lines that their queens use, and the squares still to be tried in their next
/// row.
struct Positions {
  Halves untried, columns;
  TwoWords rising, falling;

  HWY_INLINE Halves safe(OpenRow row) const {
    const Halves attacked =
        hn::Or(columns, hn::Or(rising.seen_from(row.number), falling.seen_from(31 - row.number)));
    return hn::AndNot(attacked, hn::Set(half_tag, row.columns));
  }
};

struct PositionStack {
  static constexpr std::size_t pass = 256;

  std::size_t count = 0;
  std::array<std::array<std::uint32_t, 2 * pass + 16>, 6> words = {};

  HWY_INLINE Positions load(std::size_t at) const {
    const auto word = [&](std::size_t index) HWY_ATTR { return hn::LoadU(half_tag, &words[index][at]); };
    return {word(0), word(1), {word(2), word(3)}, {word(4), word(5)}};
  }
  /// Returns how many it kept.
  HWY_INLINE std::size_t store(const Positions& positions, Packer::Mask kept, std::size_t at) {
    const Packer packer(kept);
    const auto put = [&](std::size_t index, Halves word)
                         HWY_ATTR { hn::StoreU(packer.pack(word), half_tag, &words[index][at]); };
    put(0, positions.untried);
    put(1, positions.columns);
    put(2, positions.rising.low);
    put(3, positions.rising.high);
    put(4, positions.falling.low);
    put(5, positions.falling.high);
    return packer.count();
  }
};

inline HWY_NOINLINE void place_a_queen_each(OpenRow row, OpenRow next_row, OpenRow later_row,
                                            PositionStack& stack, PositionStack& next) {
  const Halves none = hn::Zero(half_tag);
  const std::size_t end = stack.count;
  std::size_t staying = end - std::min(end, PositionStack::pass), moved = next.count;
  for (std::size_t at = staying; at < end; at += hn::Lanes(half_tag)) {
    Positions old = stack.load(at);
    const auto is_real = hn::FirstN(half_tag, std::min(end - at, hn::Lanes(half_tag)));
    const Halves queen = hn::And(old.untried, hn::Sub(none, old.untried));
    old.untried = hn::Xor(old.untried, queen);
    staying += stack.store(old, hn::AndNot(hn::Eq(old.untried, none), is_real), staying);

    Positions placed{none, hn::Or(old.columns, queen), old.rising.with(queen, row.number),
                     old.falling.with(queen, 31 - row.number)};
    placed.untried = placed.safe(next_row);
    const auto is_stuck = hn::Or(hn::Eq(placed.untried, none), hn::Eq(placed.safe(later_row), none));
    moved += next.store(placed, hn::AndNot(is_stuck, is_real), moved);
  }
  stack.count = staying;
  next.count = moved;
}

// A stack is worked on when it is full enough for a pass, or when all before it are empty. Deeper ones go
// first, so none overflows.
inline std::uint64_t search_in_vectors(std::span<const OpenRow> rows, const std::stop_token& stop) {
  if (rows[0].columns == 0) return 0;
  std::vector<PositionStack> stacks(rows.size());
  stacks[0].count = 1;
  stacks[0].words[0][0] = rows[0].columns;
  const std::size_t last = rows.size() - 1;
  std::uint64_t found = 0;
  for (std::size_t top = 0, depth = 0; top <= last && !stop.stop_requested();) {
    if (stacks[depth].count < (depth == top ? 1 : PositionStack::pass)) {
      depth = depth == top ? ++top : depth - 1;
    } else if (depth == last) {
      found += std::exchange(stacks[depth].count, 0);  // One column is left, and it is safe.
    } else {
      place_a_queen_each(rows[depth], rows[depth + 1], rows[std::min(depth + 2, last)], stacks[depth],
                         stacks[depth + 1]);
      ++depth;
    }
  }
  return found;
}

}  // namespace queens::counting::HWY_NAMESPACE
