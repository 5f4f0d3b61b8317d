#include "count/kernel/group.hpp"

#include <algorithm>
#include <bit>

namespace queens::counting {
namespace {

// A pivot lets about half through, so sieving by it once more repays only so many.
constexpr int least_groups_to_share = 4;

void append_branches(std::span<Group> groups, Diagonals shared, std::vector<Group>& tree) {
  while (true) {
    PerDiagonal users{};
    for (const Group& group : groups) {
      for (Diagonals rest = group.pivots & ~shared; rest != 0; rest &= rest - 1)
        ++users[std::countr_zero(rest)];
    }
    const auto commonest = std::ranges::max_element(users) - users.begin();
    if (users[commonest] < least_groups_to_share) break;
    std::ranges::partition(groups, [&](const Group& group) { return (group.pivots >> commonest & 1) != 0; });
    const std::span branch = groups.first(users[commonest]);
    Diagonals common = ~Diagonals{0};
    for (const Group& group : branch) common &= group.pivots;
    tree.push_back({common});
    append_branches(branch, common, tree);
    groups = groups.subspan(branch.size());
  }
  std::ranges::move(groups, std::back_inserter(tree));
}

}  // namespace

std::vector<Group> in_sieving_order(std::vector<Group> groups) {
  std::vector<Group> tree;
  append_branches(groups, 0, tree);
  return tree;
}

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
