// The textbook's two experiments with hill climbing, beside a plain climber that recounts every pair for
// every move. Exits with status 1 if ours take a second or more of processor time.
#include <fmt/format.h>

#include <ctime>

#include "board/random.hpp"
#include "lesson/experiment.hpp"

namespace queens::lesson {
namespace {

constexpr int size = 8;
constexpr std::uint64_t runs = 10'000;

int count_pairs(const Solution& queens) {
  int pairs = 0;
  for (int row = 0; row < size; ++row) {
    for (int above = 0; above < row; ++above) {
      const int gap = std::abs(queens[row] - queens[above]);
      pairs += gap == 0 || gap == row - above ? 1 : 0;
    }
  }
  return pairs;
}

Run climb_plainly(std::uint64_t seed, int sideways) {
  Random random(seed);
  Solution queens(size);
  for (int& column : queens) column = static_cast<int>(random.below(size));
  Run run;
  for (int flat = 0; count_pairs(queens) > 0; ++run.moves) {
    int least = count_pairs(queens);
    std::vector<Square> best;
    for (int index = 0; index < size * size; ++index) {
      const Square move{index / size, index % size};
      const int home = std::exchange(queens[move.row], move.column);
      const int pairs = count_pairs(queens);
      queens[move.row] = home;
      if (home == move.column || pairs > least) continue;
      if (std::exchange(least, pairs) > pairs) best.clear();
      best.push_back(move);
    }
    flat = least < count_pairs(queens) ? 0 : flat + 1;
    if (best.empty() || flat > sideways) return run;
    const Square move = best[random.below(static_cast<std::uint32_t>(best.size()))];
    queens[move.row] = move.column;
  }
  run.solved = true;
  return run;
}

/// Prints what the runs add up to, and returns their processor time in seconds.
template <class Climb>
double measure(std::string_view name, int sideways, Climb climb) {
  const std::clock_t start = std::clock();
  Tally tally;
  for (std::uint64_t seed = 1; seed <= runs; ++seed) tally.add(climb(seed));
  const double seconds = static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
  const auto [count, share, interval, solved, stuck] = cells_of(tally);
  fmt::print("{:<6} sideways {:>3}: {} solved ({}) in {} moves, stuck after {}; {:.3f} s\n", name, sideways,
             share, interval, solved, stuck, seconds);
  return seconds;
}

int run_benchmark() {
  double ours = 0;
  double plain = 0;
  for (const int sideways : {0, 100}) {
    const Search search(find_algorithm("hill"),
                        Problem({size}, Goal::first_solution, 1, {{"sideways", sideways}}));
    ours += measure("queens", sideways, [&](std::uint64_t seed) { return run_with_seed(search, seed); });
    plain += measure("plain", sideways, [&](std::uint64_t seed) { return climb_plainly(seed, sideways); });
  }
  fmt::print("{:.3f} s in all, {:.1f} times as fast as the plain climber\n", ours, plain / ours);
  return ours < 1 ? 0 : 1;
}

}  // namespace
}  // namespace queens::lesson

int main() { return queens::lesson::run_benchmark(); }
