#include "recording/problems.hpp"

#include "notation/text.hpp"
#include "queens/check.hpp"
#include "queens/notation.hpp"
#include "recording/search.hpp"

namespace queens::homework {

std::optional<Board> problem_set(const Recording& recording) {
  if (recording.problem.size > 0) return recording.problem;
  std::string_view input = recording.program.input;
  // The size often comes first.
  if (const std::size_t end = input.find('\n'); end <= 2) input.remove_prefix(end + 1);
  try {
    const std::vector<Board> grids = read_boards(input, {.from = Notation::grid}).boards;
    if (grids.size() == 1 && grids[0].size >= 4 && grids[0].size <= largest_board) return grids[0];
  } catch (const InputError&) {  // NOLINT(bugprone-empty-catch): most inputs are no grid.
  }
  return std::nullopt;
}

std::vector<Board> possible_problems(const Recording& recording) {
  const Board classic{0};
  const std::optional<Board> set = problem_set(recording);
  if (!set || recording.problem.size > 0) return {set.value_or(classic)};
  const Board swapped{set->size, set->blocked, set->queens};
  const bool is_plain = !set->blocked.empty() || recording.program.input.find('Q') != std::string::npos;
  // Queens that attack each other are where a local search starts.
  if (!check(*set).is_legal()) return is_plain ? std::vector{classic} : std::vector{classic, swapped};
  if (!is_plain) return {classic, *set, swapped};
  return set->queens.empty() && check(swapped).is_legal() ? std::vector{*set, swapped} : std::vector{*set};
}

}  // namespace queens::homework
