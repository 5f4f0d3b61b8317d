#include "board/cnf.hpp"

#include <array>
#include <map>
#include <vector>

namespace queens {
namespace {

/// Pairs propagate best but grow as the square, so a long line is folded: a new variable stands for "one of
/// these few" and takes their place.
void at_most_one(std::vector<int> literals, int& variables, const ClauseSink& add_clause) {
  constexpr std::size_t longest_in_pairs = 12;
  constexpr std::size_t group = 4;
  const auto exclude_pairs = [&](std::span<const int> some) {
    for (std::size_t i = 0; i < some.size(); ++i) {
      for (std::size_t j = 0; j < i; ++j) add_clause(std::array{-some[j], -some[i]});
    }
  };
  std::size_t start = 0;
  for (; literals.size() - start > longest_in_pairs; start += group) {
    const int any = ++variables;
    const auto members = std::span(literals).subspan(start, group);
    exclude_pairs(members);
    for (const int member : members) add_clause(std::array{-member, any});
    literals.push_back(any);
  }
  exclude_pairs(std::span(literals).subspan(start));
}

}  // namespace

int encode_rules(std::span<const Square> squares, std::span<const int> rows, std::span<const int> columns,
                 const ClauseSink& add_clause) {
  std::map<int, std::vector<int>> by_row, by_column, by_sum, by_difference;
  int variables = 0;
  for (const auto [row, column] : squares) {
    ++variables;
    by_row[row].push_back(variables);
    by_column[column].push_back(variables);
    by_sum[row + column].push_back(variables);
    by_difference[row - column].push_back(variables);
  }
  for (const int row : rows) add_clause(by_row[row]);
  for (const int column : columns) add_clause(by_column[column]);
  for (auto* lines : {&by_row, &by_column, &by_sum, &by_difference}) {
    for (auto& [index, literals] : *lines) at_most_one(std::move(literals), variables, add_clause);
  }
  return variables;
}

}  // namespace queens
