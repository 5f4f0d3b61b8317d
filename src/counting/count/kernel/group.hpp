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
inline constexpr std::size_t max_dictionary_size = 4096;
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

/// Table rows come in up to four runs, called *sections*. A join may leave out those whose number has a bit
/// in common with its `skipped`. See shapes.hpp for why.
inline constexpr unsigned section_count = 4;

struct Group {
  Diagonals pivots = 0;
  std::span<const OuterPlacement> placements;  ///< In order of table row.
  std::vector<DictionaryEntry> dictionary;
  /// In each section, the placements that the present unit needs.
  std::array<std::span<const OuterPlacement>, section_count> kept = {};
  /// Entries are made as they are first needed, so the early sections need only so many.
  std::array<std::size_t, section_count> entries_needed = {};

  std::span<const DictionaryEntry> dictionary_for(unsigned skipped) const {
    return std::span(dictionary).first(entries_needed[(section_count - 1) & ~skipped]);
  }
  template <class Visit>
  void for_each_kept(unsigned skipped, const Visit& visit) const {
    for (unsigned section = 0; section < section_count; ++section) {
      if ((section & skipped) == 0 && !kept[section].empty()) visit(kept[section]);
    }
  }
};

/// Groups with pivots in common come together, after an empty group that has just those.
std::vector<Group> in_sieving_order(std::vector<Group> groups);

class GroupMaker {
 public:
  /// `section_ends` has the first table row after each section.
  explicit GroupMaker(const std::array<std::size_t, section_count>& section_ends)
      : section_ends_(section_ends) {}

  /// On entry each placement's `parts` hold the bits of its Diagonals; on return, references. Appends one
  /// group, or more if the dictionary fills up.
  void add(Diagonals pivots, std::span<OuterPlacement> placements, std::vector<Group>& groups);

 private:
  struct Slot {
    Diagonals part = 0;
    std::uint32_t group = 0;  ///< A slot of an earlier group is free, so the table is never cleared.
    std::uint16_t reference = 0;
  };
  static constexpr int slot_bits = 14;

  static std::size_t home(Diagonals part) { return part * 0x9E37'79B9'7F4A'7C15 >> (64 - slot_bits); }
  std::uint16_t find_or_enter(Diagonals part);

  std::array<std::size_t, section_count> section_ends_;
  std::vector<Slot> slots_ = std::vector<Slot>(1 << slot_bits);
  std::uint32_t group_ = 0;
  std::vector<DictionaryEntry> dictionary_;
};

}  // namespace queens::counting
