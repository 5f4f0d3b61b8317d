// Whether an output answers what was asked: right, wrong or unclear, and why. `mark`, `debug` and the app all
// ask here. The rules are one ordered table, at the end of judge.cpp.
#pragma once

#include <array>
#include <string>
#include <string_view>

#include "printout/printout.hpp"

namespace queens::homework {

/// `any` leaves the choice to the program: some solutions, their number, or both.
enum class Expect { all, one, unique, count, last, any };
/// Those that a class can be set.
inline constexpr std::array<std::string_view, 5> expect_names = {"all", "one", "unique", "count", "last"};

struct Task {
  Board problem;  ///< Normalised.
  Expect expect = Expect::all;
  ReadOptions reading = {};
  bool is_solvable = true;
  /// The number of solutions, and of those that differ by more than a turn or a flip, where they are known.
  std::optional<BigCount> total = {};
  std::optional<BigCount> classes = {};
  /// What a recording shows: the different solutions that the search reached, and that it wanted no more.
  std::size_t reached = 0;
  bool stopped_early = false;
};

/// Fills in the totals that are quick to know: those of a small board, and the published ones.
Task with_known_totals(Task task);

enum class Fault {
  nothing,
  not_marked,  ///< It is unclear, or something failed that is not the student's.
  unreadable,
  no_output,
  no_board,
  does_not_compile,
  crash,
  endless,
  wrong_size,
  all_alike,
  one_diagonal,
  attacks,
  empty_rows,
  breaks_problem,
  repeats,
  missing,
  wrong_total,
  not_recursive,
  no_program,
};

struct Ruling {
  Fault fault = Fault::nothing;
  std::string reason = {};  ///< One sentence.
  int line = 0;             ///< Of the output, from 1; 0 if no one line is at fault.

  bool is_right() const { return fault == Fault::nothing; }
  bool is_unclear() const { return fault == Fault::not_marked; }
  bool is_wrong() const { return !is_right() && !is_unclear(); }
};

struct Judgement : Ruling {
  std::string_view rule = {};
  std::size_t solutions = 0;           ///< The different ones that it printed.
  std::optional<BigCount> total = {};  ///< That it stated.
  std::vector<Board> failures = {};    ///< The first of its boards that are not solutions.
  bool speaks_of_symmetry = false;
};

/// Any bytes get a judgement.
Judgement judge(const Task& task, std::string_view output);

}  // namespace queens::homework
