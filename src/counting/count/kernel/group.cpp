#include "count/kernel/group.hpp"

#include <bit>

namespace queens::counting {

void GroupMaker::add(Diagonals pivots, std::span<OuterPlacement> placements, std::vector<Group>& groups) {
  constexpr Diagonals every_fourth = 0x1111'1111'1111'1111;
  while (!placements.empty()) {
    ++group_;
    dictionary_.clear();
    slots_[home(0)] = {0, group_, 0};
    std::size_t done = 0;
    std::array<std::size_t, section_count> entries_needed{};
    for (unsigned section = 0; section < section_count; ++section) {
      // A placement adds at most an entry for each of its diagonals.
      for (; done < placements.size() && placements[done].table_row < section_ends_[section] &&
             dictionary_.size() + 64 < max_dictionary_size;
           ++done) {
        auto& parts = placements[done].parts;
        const Diagonals used = std::bit_cast<Diagonals>(parts) & ~pivots;
        for (std::size_t index = 0; index < part_count; ++index) {
          const Diagonals part = used & every_fourth << index;
          const Slot& slot = slots_[home(part)];
          parts[index] = slot.part == part && slot.group == group_ ? slot.reference : find_or_enter(part);
        }
      }
      entries_needed[section] = dictionary_.size();
    }
    groups.push_back({pivots, placements.first(done), dictionary_, {}, entries_needed});
    placements = placements.subspan(done);
  }
}

std::uint16_t GroupMaker::find_or_enter(Diagonals part) {
  std::size_t at = home(part);
  for (; slots_[at].group == group_; at = (at + 1) % (1 << slot_bits)) {
    if (slots_[at].part == part) return slots_[at].reference;
  }
  slots_[at] = {part, group_};
  // The lowest bit is the rarest diagonal, so the part without it is the likeliest to be there already.
  const std::uint16_t parent = find_or_enter(part & (part - 1));
  dictionary_.push_back({parent, static_cast<std::uint16_t>(std::countr_zero(part))});
  return slots_[at].reference = static_cast<std::uint16_t>(dictionary_.size() * reference_scale);
}

}  // namespace queens::counting
