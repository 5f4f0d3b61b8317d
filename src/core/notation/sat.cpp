// A SAT solver's model of the clauses that this program writes.
#include <fmt/format.h>

#include <cmath>

#include "notation/chooser.hpp"
#include "notation/phrase.hpp"
#include "notation/text.hpp"

namespace queens::notation {
namespace {

Claim claim_model(Rows rows, const Reader&) {
  std::size_t taken = 0;
  for (; rows[taken] != nullptr && rows[taken]->kind == Row::literals; ++taken) {
    if (taken > 0 && std::abs(rows[taken]->cells[0]) == 1) break;
    if (rows[taken]->cells.back() == 0) return {taken + 1};
  }
  return {taken};
}

/// Variable size × row + column + 1 is a square.
void read_model(Rows rows, std::size_t count, Reader& reader) {
  std::vector<int> literals;
  for (std::size_t i = 0; i < count; ++i) {
    for (const int literal : rows[i]->cells) {
      if (literal != 0) literals.push_back(literal);
      if (literal != 0 && std::abs(literal) != std::ssize(literals))
        fail(rows[i]->line, "has a model that leaves out variables");
    }
  }
  Board board{static_cast<int>(std::sqrt(literals.size()))};
  if (board.size == 0 || board.size * board.size != std::ssize(literals))
    fail(rows.front().line,
         fmt::format("starts a model of {} variables, which is not one for each square", literals.size()));
  for (const int literal : literals) {
    if (literal > 0) board.queens.push_back({(literal - 1) / board.size, (literal - 1) % board.size});
  }
  reader.deliver(std::move(board), rows.front().line, Notation::dimacs);
}

}  // namespace

std::vector<Row> as_literals(Tokens tokens) {
  const bool is_marked = !tokens.empty() && tokens[0].text == "v";
  Row row{Row::literals};
  for (const Token& token : tokens.subspan(is_marked ? 1 : 0)) {
    std::string_view digits = token.text;
    const int sign = consume(digits, "-") ? -1 : 1;
    if (!is_number(digits)) return {};
    const int variable = to_number(digits);
    if (!row.cells.empty() && variable != 0 && variable != std::abs(row.cells.back()) + 1) return {};
    row.cells.push_back(sign * variable);
  }
  if (row.cells.empty() || (!is_marked && (row.cells.size() < 2 || std::ranges::min(row.cells) >= -1)))
    return {};
  return {row};
}

const Recogniser sat_model{Notation::dimacs, claim_model, read_model};

}  // namespace queens::notation
