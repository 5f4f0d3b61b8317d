// Outer placements that have some busy diagonals, the *pivots*, in common.
//
// The join discards the inner placements that use a pivot once for the whole group. The other diagonals of an
// outer placement are dealt into four *parts*. Parts recur, so the group has a dictionary of them; the join
// works out once for each entry which inner placements it allows, and a placement is four references to those
// answers.
#pragma once

#include <array>
#include <span>
#include <vector>

#include "count/kernel/squares.hpp"

namespace queens::counting {

inline constexpr std::size_t part_count = 4;
inline constexpr std::size_t max_dictionary_size = 2048;
/// A reference is an index times 8, so that times 8 again, which x86 addressing does free, it is a byte
/// offset.
inline constexpr std::size_t reference_scale = 8;

struct OuterPlacement {
  std::array<std::uint16_t, part_count> parts;
  std::uint16_t table_row;  ///< Stands for the placement's row set and column set.
};

/// Adds one diagonal to an earlier entry. Entry 0, the empty part, is not stored.
struct DictionaryEntry {
  std::uint16_t parent;  ///< A reference.
  std::uint16_t bit;
};

struct Group {
  Diagonals pivots = 0;
  std::span<const OuterPlacement> placements;  ///< In order of table row.
  std::vector<DictionaryEntry> dictionary;
  std::span<const OuterPlacement> kept = {};  ///< The placements that the present unit needs.
};

class GroupMaker {
 public:
  /// On entry each placement's `parts` hold the bits of its Diagonals; on return, references. Appends one
  /// group, or more if the dictionary fills up.
  void add(Diagonals pivots, std::span<OuterPlacement> placements, std::vector<Group>& groups);

 private:
  struct Slot {
    Diagonals part = 0;
    std::uint32_t group = 0;  ///< A slot of an earlier group is free, so the table is never cleared.
    std::uint16_t reference = 0;
  };
  static constexpr int slot_bits = 13;

  static std::size_t home(Diagonals part) { return part * 0x9E37'79B9'7F4A'7C15 >> (64 - slot_bits); }
  std::uint16_t find_or_enter(Diagonals part);

  std::vector<Slot> slots_ = std::vector<Slot>(1 << slot_bits);
  std::uint32_t group_ = 0;
  std::vector<DictionaryEntry> dictionary_;
};

}  // namespace queens::counting
