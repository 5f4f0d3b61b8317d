#include "count/families.hpp"

#include <bit>
#include <cstdlib>
#include <map>

#include "count/necklace.hpp"

namespace queens::counting {
namespace {

// Any rank that symmetries keep would do. This one rises as the lines huddle together: the even rows, which
// rank highest, then have few placements, and the kernel's inner lists are short.
std::uint32_t rank_of(Lines set) {
  int sum = 0, squares = 0;
  for (Lines rest = set; rest != 0; rest &= rest - 1) {
    const int line = std::countr_zero(rest);
    sum += line;
    squares += line * line;
  }
  const int scaled_variance = std::popcount(set) * squares - sum * sum;
  return static_cast<std::uint32_t>(20'000 - scaled_variance) << 16 | set;
}

// Every set of `count` rows (or columns) of one parity, except those that a pinned or blocked line rules out.
std::vector<LineSet> possible_sets(const std::vector<std::uint32_t>& open, bool columns, int parity,
                                   int count) {
  const int size = static_cast<int>(open.size());
  Lines may_be_black = 0, may_be_white = 0;
  for (int line = parity; line < size; line += 2) {
    for (int across = 0; across < size; ++across) {
      if (((columns ? open[across] >> line : open[line] >> across) & 1) == 0) continue;
      (across % 2 == parity ? may_be_black : may_be_white) |= 1U << line / 2;
    }
  }
  std::vector<LineSet> sets;
  const Lines all = all_lines(size, parity);
  for (Lines set = 0; set <= all; ++set) {
    if (std::popcount(set) == count && (set & ~may_be_black) == 0 && (set | may_be_white) == all)
      sets.push_back({set});
  }
  return sets;
}

// A half turn exchanges even lines with reversed odd ones, and transposing exchanges rows with columns.
// A mirror exchanges the colours, so the family with fewer black queens than white is counted by its image.
void rank_for_even_size(Family& family, int size, int queens) {
  const int lines = size / 2;
  const Lines all = all_lines(size, 0);
  const bool own_image = 2 * queens == lines;
  const auto rank = [&](Lines set) { return rank_of(own_image ? std::min(set, set ^ all) : set); };
  family.half_turn = true;
  std::erase_if(family.even_rows, [&](LineSet set) {
    return 2 * queens < lines || (own_image && set.black > (set.black ^ all));
  });
  for (LineSet& set : family.even_rows) set = {set.black, rank(set.black), 2};
  for (LineSet& set : family.even_columns) set.rank = rank(set.black);
  for (LineSet& set : family.odd_rows) set.rank = rank(reversed(set.black, lines));
  for (LineSet& set : family.odd_columns) set.rank = rank(reversed(set.black, lines));
}

// Keeps one of each two sets that a mirror exchanges.
void halve_by_mirror(std::vector<LineSet>& sets, int lines) {
  std::erase_if(sets, [&](LineSet set) { return set.black > reversed(set.black, lines); });
  for (LineSet& set : sets) set.weight = set.black == reversed(set.black, lines) ? 1 : 2;
}

// Transposing exchanges the even rows and the even columns. The odd sets keep rank 0, which never ties.
void rank_even_sets(Family& family) {
  for (std::vector<LineSet>* sets : {&family.even_rows, &family.even_columns}) {
    for (LineSet& set : *sets) set.rank = rank_of(set.black);
  }
}

// Mirrors keep both colour and parity, so one halves the even rows and the other the even columns.
void rank_for_odd_size(Family& family, int size) {
  halve_by_mirror(family.even_rows, line_count(size, 0));
  halve_by_mirror(family.even_columns, line_count(size, 0));
  rank_even_sets(family);
}

// False if the diagonals of one colour are too few and too short for this many queens, whatever their lines.
// Measured from the centre, (r + c)² + (r − c)² = 2r² + 2c². Over all queens the right side is at most what
// the outermost lines give. On the left, a colour's diagonals lie two apart, so m different ones give at
// least (m³ − m) / 3 in each direction.
bool colour_can_hold(int size, int queens) {
  int most = 0;
  for (int queen = 0; queen < queens; ++queen) {
    const int twice_distance = size - 1 - queen / 2 * 2;
    most += twice_distance * twice_distance;
  }
  return 2 * (queens * queens * queens - queens) / 3 <= most;
}

void sort_by_rank(Family& family) {
  for (auto* sets : {&family.even_rows, &family.odd_rows, &family.even_columns, &family.odd_columns})
    std::ranges::stable_sort(*sets, {}, &LineSet::rank);
}

std::vector<LineSet> necklaces_on(const Ring& ring, int queens) {
  std::vector<LineSet> necklaces;
  for (Lines set = 0; set <= ring.others(0); ++set) {
    if (std::popcount(set) == queens && ring.least_turn(set) == set)
      necklaces.push_back({set, Ring::rank(ring.images(set))});
  }
  return necklaces;
}

// A bit for each of a necklace's images.
using ImageChoice = unsigned;
constexpr ImageChoice every_image = 0b1111, mirror_images = 0b0011;

// The necklaces that come first among the chosen images, filed by which of those equal them.
std::map<ImageChoice, std::vector<LineSet>> first_images(const Ring& ring,
                                                         const std::vector<LineSet>& necklaces,
                                                         ImageChoice chosen) {
  std::map<ImageChoice, std::vector<LineSet>> filed;
  for (const LineSet& necklace : necklaces) {
    const Ring::Images images = ring.images(necklace.black);
    ImageChoice less = 0, equal = 0;
    for (std::size_t image = 0; image < images.size(); ++image) {
      less |= images[image] < necklace.black ? 1U << image : 0;
      equal |= images[image] == necklace.black ? 1U << image : 0;
    }
    if ((less & chosen) == 0) filed[equal & chosen].push_back(necklace);
  }
  return filed;
}

}  // namespace

std::vector<int> family_sizes(int size) {
  const auto black = [size](int queens) { return 2 * queens - size % 2; };
  std::vector<int> sizes;
  for (int queens = size % 2; queens <= line_count(size, 0); ++queens) {
    if (colour_can_hold(size, black(queens)) && colour_can_hold(size, size - black(queens)))
      sizes.push_back(queens);
  }
  std::ranges::stable_sort(sizes, {}, [&](int queens) { return std::abs(2 * black(queens) - size); });
  return sizes;
}

Family family_of_sets(const std::vector<std::uint32_t>& open, bool symmetric, int queens) {
  const int size = static_cast<int>(open.size());
  const int odd_queens = queens - size % 2;
  Family family{possible_sets(open, false, 0, queens), possible_sets(open, false, 1, odd_queens),
                possible_sets(open, true, 0, queens), possible_sets(open, true, 1, odd_queens)};
  if (symmetric && size % 2 == 0) rank_for_even_size(family, size, queens);
  if (symmetric && size % 2 == 1) rank_for_odd_size(family, size);
  sort_by_rank(family);
  return family;
}

Family family_of_halves(int size, int queens) {
  Family family = family_of_sets(std::vector(size, ~std::uint32_t{0} >> (32 - size)), false, queens);
  family.kind = UnitKind::halves;
  if (size % 2 == 0) {
    // As among sets, a family stands for its mirror image, unless it is its own.
    if (!black_is_dear(size, queens)) return {};
    for (LineSet& set : family.even_rows) set.weight = 4 * queens > size ? 2 : 1;
    rank_even_sets(family);
  } else if (black_is_dear(size, queens)) {
    rank_for_odd_size(family, size);
  } else {
    // Transposing would exchange white's quarters. All ranks tie, so it is not used.
    halve_by_mirror(family.even_rows, line_count(size, 0));
    halve_by_mirror(family.odd_columns, line_count(size, 1));
  }
  sort_by_rank(family);
  return family;
}

// The lists leave out most quartets of weight 0. A mirror turns even and odd necklaces together, so it halves
// the even list, and then the odd list too for those even necklaces that it leaves unchanged.
std::vector<Family> families_of_necklaces(int size, int queens) {
  const bool is_even = size % 2 == 0;
  if (is_even && !black_is_dear(size, queens)) return {};
  const Rings rings(size);
  const std::vector<LineSet> evens = necklaces_on(rings.even, queens),
                             odds = necklaces_on(rings.odd, queens - size % 2);
  const auto partners = [&](ImageChoice unchanged_by) {
    std::vector<LineSet> all;
    for (const auto& [equal, sets] : first_images(rings.odd, odds, unchanged_by))
      all.insert(all.end(), sets.begin(), sets.end());
    return all;
  };
  std::vector<Family> families;
  for (const auto& [rows_equal, rows] :
       first_images(rings.even, evens, is_even ? every_image : mirror_images)) {
    for (const auto& [columns_equal, columns] : first_images(rings.even, evens, mirror_images)) {
      Family family{rows, partners(rows_equal), columns, partners(columns_equal), false, UnitKind::necklaces};
      sort_by_rank(family);
      // On an odd board, no symmetry exchanges odd lines with even ones.
      for (auto* sets : {&family.odd_rows, &family.odd_columns}) {
        for (LineSet& set : *sets) set.rank = is_even ? set.rank : 0;
      }
      families.push_back(std::move(family));
    }
  }
  return families;
}

// Of the permutations, each pair of queens spoils a share that is about inversely proportional to the size.
std::uint64_t typical_placements(int size, int queens) {
  std::uint64_t sixteenths = 16;
  for (int queen = 1; queen <= queens; ++queen) {
    sixteenths *= queen;
    for (int earlier = 1; earlier < queen; ++earlier)
      sixteenths -= sixteenths * 27 / (10 * std::max(size, 4));
  }
  return sixteenths / 16 + 1;
}

}  // namespace queens::counting
