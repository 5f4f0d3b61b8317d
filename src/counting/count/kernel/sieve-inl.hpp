// Discards the inner placements that use one of a group's pivots. The groups come in the order of a tree, so
// each sieves the few survivors of an earlier one that has most of its pivots. Part of vector_steps.cpp.

namespace queens::counting::HWY_NAMESPACE {

/// Copies the words that have no bit of `avoided`, with the bits of `added` set, and returns the end of the
/// copy. Both lists may be `overrun`.
HWY_INLINE std::uint64_t* copy_disjoint(std::span<const std::uint64_t> words, std::uint64_t avoided,
                                        std::uint64_t added, std::uint64_t* to) {
  constexpr std::size_t lanes = hn::MaxLanes(word_tag);
  const auto load = [&](std::size_t at) HWY_ATTR { return hn::LoadU(word_tag, words.data() + at); };
  const auto copy = [&](auto some, auto wanted) HWY_ATTR {
    const auto kept = hn::And(wanted, hn::Eq(hn::And(some, hn::Set(word_tag, avoided)), hn::Zero(word_tag)));
    to += store_packed(hn::Or(some, hn::Set(word_tag, added)), kept, to);
  };
  // Loading two vectors before either is stored is a third faster.
  const auto all = hn::FirstN(word_tag, lanes);
  std::size_t at = 0;
  for (; at + 2 * lanes < words.size(); at += 2 * lanes) {
    const auto first = load(at), second = load(at + lanes);
    copy(first, all);
    copy(second, all);
  }
  const std::size_t left = words.size() - at;
  const auto first = load(at), second = load(at + lanes);
  copy(first, hn::FirstN(word_tag, left));
  copy(second, hn::FirstN(word_tag, std::max(left, lanes) - lanes));
  return to;
}

/// `stack` starts with the whole lists, and `top` is the place in it of the last group's survivors.
inline const Survivors& sieve(std::span<Survivors> stack, std::size_t& top, Diagonals pivots) {
  while ((stack[top].pivots & ~pivots) != 0) --top;
  const Survivors& from = stack[top];
  if (from.pivots == pivots) return from;
  Survivors& to = stack[++top];
  std::size_t most = 0;
  for (const auto list : from.lists) most += list.size();
  to.pivots = pivots;
  to.lists.resize(from.lists.size());
  Diagonals* end = to.make_room(most);
  for (std::size_t list = 0; list < from.lists.size(); ++list) {
    const Diagonals* const first = std::exchange(end, copy_disjoint(from.lists[list], pivots, 0, end));
    to.lists[list] = {first, end};
  }
  return to;
}

}  // namespace queens::counting::HWY_NAMESPACE
