// The mistakes that a search can show. None of them is proof by itself: see diagnosis.hpp.
#pragma once

#include <algorithm>
#include <optional>

#include "diagnosis/diagnosis.hpp"
#include "queens/check.hpp"

namespace queens::homework {

struct AttackLetThrough {
  Mistake mistake;
  /// It turns away some attacks on a diagonal, so it does not leave all testing until the board is full.
  bool is_selective = false;
  bool was_printed = false;  ///< A full board that it held, with an attack, is in its output.
  bool filled_a_board = false;
};

/// It writes queens that any test would reject, so it tests each afterwards, if at all.
bool tests_after_writing(const Search& search);

std::optional<AttackLetThrough> first_attack(const Recording& recording, const Search& search,
                                             const std::vector<Board>& failures);

std::optional<Mistake> first_queen_left(const Recording& recording, const Search& search);

/// A search that reaches a solution without a dead end, and then looks for more with all its queens still
/// there.
std::optional<Mistake> never_taken_back(const Recording& recording, const Search& search);

struct PassedOver {
  Mistake mistake;
  bool stopped_first = false;  ///< The search had ended on a solution before this one's turn came.
};

/// Pinned queens upset the order of a search, so with them it finds nothing.
std::optional<PassedOver> first_solution_missed(const Recording& recording, const Search& search,
                                                const Board& problem);

/// The first solution of the classic puzzle that it reached, and that its own problem forbids.
std::optional<Mistake> problem_ignored(const Recording& recording, const Search& search,
                                       const Board& problem);

/// For a run that was cut off: the evidence that it would never have ended.
std::optional<Mistake> going_in_circles(const Recording& recording, const Search& search);

/// Of two queens that attack each other.
inline Line line_between(Square a, Square b) {
  if (a.row == b.row) return Line::row;
  if (a.column == b.column) return Line::column;
  return a.row + a.column == b.row + b.column ? Line::rising_diagonal : Line::falling_diagonal;
}

/// A compiler's or an exception's words, made fit for one line of a terminal.
inline std::string as_clause(std::string message) {
  std::ranges::replace_if(message, [](unsigned char byte) { return byte < ' ' || byte == 127; }, ' ');
  while (message.ends_with(' ') || message.ends_with('.') || message.ends_with(':')) message.pop_back();
  return message + ".";
}

/// "4, 5 and 7"
inline std::string in_series(const std::vector<std::string>& items) {
  std::string text;
  for (const std::string& item : items)
    text += (text.empty() ? "" : &item == &items.back() ? " and " : ", ") + item;
  return text;
}

inline std::string on_line(int line) { return "Line " + std::to_string(line); }

}  // namespace queens::homework
