#include "cli/fault_words.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "notation/chess.hpp"
#include "notation/limits.hpp"

namespace queens::app {

std::string describe(Square square, int size) {
  const std::string pair = fmt::format("({},{})", square.row, square.column);
  return size > notation::max_chess_size ? pair : notation::square_name(square, size) + " " + pair;
}

std::optional<std::string> describe_clash(const Board& problem) {
  const CheckReport report = check(problem, 1);
  if (report.attacks.total > 0) {
    const auto& [first, second, line] = report.attacks.examples.front();
    return fmt::format(": the queens on {} and {} attack each other along a {}",
                       describe(first, problem.size), describe(second, problem.size), name_of(line));
  }
  if (report.forbidden.total == 0) return std::nullopt;
  const Square queen = report.forbidden.examples.front();
  const bool is_blocked = std::ranges::find(problem.blocked, queen) != problem.blocked.end();
  return fmt::format(": the queen on {} is on {}", describe(queen, problem.size),
                     is_blocked ? "a blocked square" : "an excluded diagonal");
}

std::string describe_blame(const std::optional<std::vector<Square>>& culprits, const Board& problem) {
  if (problem.queens.empty()) return "";
  if (!culprits) return "; there was no time to find which pinned queens are to blame";
  if (culprits->empty()) return ", even without the pinned queens";
  std::vector<std::string> names;
  for (const Square queen : *culprits) names.push_back(describe(queen, problem.size));
  if (names.size() == 1) return fmt::format(": the queen on {} is to blame", names[0]);
  return fmt::format(": the queens on {} and {} are together to blame",
                     fmt::join(names.begin(), names.end() - 1, ", "), names.back());
}

}  // namespace queens::app
