// The rules as clauses, for SAT solvers.
#pragma once

#include <functional>
#include <span>

#include "queens/board.hpp"

namespace queens {

/// Variable i + 1 says that squares[i] has a queen; later variables are helpers. A clause is its literals.
using ClauseSink = std::function<void(std::span<const int>)>;

/// Says that each of these rows and columns has a queen, and that no line has two.
/// Returns the number of variables.
int encode_rules(std::span<const Square> squares, std::span<const int> rows, std::span<const int> columns,
                 const ClauseSink& add_clause);

}  // namespace queens
