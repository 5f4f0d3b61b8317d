// An attack that a search let through. Writing a queen and testing it afterwards is no mistake: a queen
// counts once the search goes on from it.
#include <algorithm>
#include <array>
#include <set>

#include "board/geometry.hpp"
#include "diagnosis/mistakes.hpp"
#include "queens/check.hpp"
#include "words/names.hpp"

namespace queens::homework {
namespace {

constexpr std::array<std::string_view, 4> line_names = {"in a row", "in a column", "on falling diagonals",
                                                        "on rising diagonals"};

std::vector<Square> attackers(const Search& search, const Node& node) {
  std::vector<Square> queens = search.queens(node.parent);
  std::erase_if(queens, [&](Square queen) { return !attack(queen, node.square); });
  return queens;
}

/// Whether some of these queens touch the one before on each kind of diagonal, which any test would catch.
template <class Filter>
bool touch_both_ways(const Search& search, Filter counts) {
  std::set<int> slopes;
  for (const Node& node : search.nodes) {
    if (node.depth < 2 || !counts(node)) continue;
    const Square before = search.nodes[node.parent].square;
    const int slope = (node.square.row - before.row) * (node.square.column - before.column);
    if (slope == 1 || slope == -1) slopes.insert(slope);
  }
  return slopes.size() == 2;
}

/// Some programs call themselves for every square, and test the last queen on arriving.
bool tests_on_arriving(const Search& search) {
  const auto is_called = [](const Node& node) { return node.callee != none; };
  const bool always_writes = std::ranges::none_of(search.nodes, [&](const Node& node) {
    return node.legal && is_called(node) && node.children == 0 && node.depth < search.size;
  });
  return always_writes &&
         touch_both_ways(search, [&](const Node& node) { return is_called(node) && node.children == 0; });
}

std::set<std::uint64_t> hashes_of(const std::vector<Board>& boards) {
  std::set<std::uint64_t> hashes;
  for (const Board& board : boards) {
    std::uint64_t upright = 0;
    std::uint64_t turned = 0;
    for (const auto [row, column] : board.queens)
      upright += hash_of({row, column}), turned += hash_of({column, row});
    hashes.insert({upright, turned});
  }
  return hashes;
}

std::string summary(const std::array<std::size_t, 4>& by_line, std::size_t total) {
  const auto most = std::ranges::max_element(by_line);
  const std::string where(line_names[most - by_line.begin()]);
  if (total == 1) return "";
  if (*most == total) return " All " + with_commas(total) + " attacks that it let through are " + where + ".";
  if (by_line[0] + by_line[1] == 0)
    return " All " + with_commas(total) + " attacks that it let through are on diagonals.";
  return " Of the " + with_commas(total) + " attacks that it let through, " + with_commas(*most) +
         (*most == 1 ? " is " : " are ") + where + ".";
}

Mistake describe(const Recording& recording, const Search& search, Index index) {
  const Node& node = search.nodes[index];
  const Names names{search.size};
  Mistake mistake{.verdict = Verdict::attack, .step = node.placed, .queens = search.queens(index)};
  if (node.callee != none) {
    mistake.step = recording.frames[node.callee].called;
  } else if (node.children > 0) {
    mistake.step = search.nodes[index + 1].placed;
  }
  mistake.line = recording.acting_line(mistake.step);
  mistake.squares = {attackers(search, node).front(), node.square};
  mistake.explanation = on_line(mistake.line) + " went on with a queen on " + names.square(node.square) +
                        ", which the queen on " + names.square(mistake.squares[0]) + " attacks.";
  return mistake;
}

/// One assignment that fills a column means that every row is the same list.
std::optional<Mistake> shared_rows(const Recording& recording, const Search& search) {
  if (!search.erases || search.moves.empty()) return std::nullopt;
  const auto [step, node] = search.moves.front();
  const std::vector<Square> queens = search.queens(node);
  const auto in_first_column = [&](Square queen) { return queen.column == queens[0].column; };
  if (search.size < 4 || std::ssize(queens) != search.size || !std::ranges::all_of(queens, in_first_column))
    return std::nullopt;
  const int line = recording.acting_line(step);
  return Mistake{Verdict::attack,
                 on_line(line) + " put a queen on every row of " +
                     Names{search.size}.column(queens[0].column) +
                     " at once: the rows of the board are all one and the same list.",
                 step,
                 line,
                 {queens[0], queens[1]},
                 queens};
}

}  // namespace

bool tests_after_writing(const Search& search) {
  return touch_both_ways(search, [](const Node&) { return true; });
}

std::optional<AttackLetThrough> first_attack(const Recording& recording, const Search& search,
                                             const std::vector<Board>& failures) {
  if (const auto mistake = shared_rows(recording, search))
    return AttackLetThrough{*mistake, true, true, true};
  const std::set<std::uint64_t> printed = hashes_of(failures);
  const bool calls_count = !tests_on_arriving(search);
  const bool writes_first = tests_after_writing(search);
  const auto was_printed = [&](const Node& node) {
    // An overwritten board is left full of rejected queens, and printing that is a different mistake.
    const bool in_its_time =
        node.removed != none && recording.steps[node.removed].printed > recording.steps[node.placed].printed;
    const bool accepted = in_its_time || node.callee != none || !writes_first || !search.depth_first;
    return node.depth == search.size && !node.legal && accepted && printed.contains(node.hash);
  };
  const auto went_on = [&](const Node& node) {
    if (!search.depth_first) return false;
    return node.children > 0 || (node.callee != none && calls_count) ||
           (node.depth == search.size && !writes_first);
  };

  AttackLetThrough result{.is_selective = search.depth_first && !touch_both_ways(search, went_on)};
  // A program that tests only full boards makes its mistake when it accepts one.
  std::vector<bool> accepted(search.nodes.size());
  for (auto index = static_cast<Index>(search.nodes.size() - 1); index > 0; --index) {
    const Node& node = search.nodes[index];
    if (was_printed(node)) accepted[index] = result.was_printed = true;
    if (accepted[index]) accepted[node.parent] = true;
    result.filled_a_board =
        result.filled_a_board || (node.depth == search.size && !node.legal && went_on(node));
  }
  std::array<std::size_t, 4> by_line{};
  std::size_t total = 0;
  for (Index index = 1; index < search.nodes.size(); ++index) {
    const Node& node = search.nodes[index];
    const bool counts = accepted[index] || (went_on(node) && (result.is_selective || !result.was_printed));
    if (node.legal || !counts) continue;
    for (const Square attacker : attackers(search, node)) {
      if (total++ == 0) result.mistake = describe(recording, search, index);
      ++by_line[static_cast<std::size_t>(line_between(attacker, node.square))];
    }
  }
  if (total == 0) return std::nullopt;
  result.mistake.explanation += summary(by_line, total);
  return result;
}

}  // namespace queens::homework
