#include "fits.hpp"

#include <bit>
#include <cmath>

#include "board/random.hpp"
#include "count/families.hpp"
#include "count/kernel/quarter.hpp"

namespace queens::app {
namespace {

using namespace counting;

constexpr int sampled_terms = 400;
/// A colour with more queens over the other than this has under a hundredth of the fits, and is slow to list.
constexpr int greatest_lead = 6;
constexpr std::size_t sampled_placements = 400;

Lines random_lines(int lines, int count, Random& random) {
  Lines set = 0;
  while (std::popcount(set) < count) set |= 1U << random.below(lines);
  return set;
}

double choose(int from, int count) { return count == 0 ? 1 : choose(from - 1, count - 1) * from / count; }

// Of one colour, in a random term with `queens` on even rows and even columns.
double fits_of_a_term(const Squares& squares, Colour colour, int queens, Random& random) {
  const int size = squares.size();
  const auto lines = [&](int parity) {
    return LineSet{random_lines(line_count(size, parity), queens - parity * (size % 2), random)};
  };
  const int shift = colour == Colour::black ? 0 : 1;
  Quarter even(squares, colour, 0, lines(0)), odd(squares, colour, 1, lines(1));
  const auto inner = even.list(lines(shift)), outer = odd.list(lines(1 - shift));
  if (inner.empty() || outer.empty()) return 0;
  const auto sample = [&](std::span<const Diagonals> all) {
    std::vector<Diagonals> some(sampled_placements);
    for (Diagonals& one : some) one = all[random.below(static_cast<std::uint32_t>(all.size()))];
    return some;
  };
  const std::vector<Diagonals> others = sample(outer);
  std::size_t fits = 0;
  for (const Diagonals one : sample(inner)) {
    for (const Diagonals other : others) fits += (one & other) == 0 ? 1 : 0;
  }
  return static_cast<double>(fits * inner.size() * outer.size()) / (sampled_placements * sampled_placements);
}

}  // namespace

double estimate_fits(int size) {
  const Squares squares(size);
  const int evens = line_count(size, 0), odds = line_count(size, 1);
  Random random(1);
  double total = 0;
  for (const int queens : family_sizes(size)) {
    const int odd_queens = queens - size % 2;
    const double terms = std::pow(choose(evens, queens) * choose(odds, odd_queens), 2) / 8;
    for (const Colour colour : {Colour::black, Colour::white}) {
      if ((colour == Colour::black ? 1 : -1) * (2 * (queens + odd_queens) - size) > greatest_lead) continue;
      const auto own = [&](double black) { return colour == Colour::black ? black : 1 - black; };
      const double has_first = own(1.0 * queens / evens), has_second = own(1.0 * odd_queens / odds);
      const double not_slid = size % 2 == 0 ? has_first : 1 - (1 - has_first) * (1 - has_second);
      double fits = 0;
      for (int term = 0; term < sampled_terms; ++term)
        fits += fits_of_a_term(squares, colour, queens, random);
      total += terms * not_slid * not_slid * fits / sampled_terms;
    }
  }
  return total;
}

}  // namespace queens::app
