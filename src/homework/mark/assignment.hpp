// What a class was asked to print, and the mark that one answer gets.
#pragma once

#include <array>
#include <string>
#include <string_view>

#include "queens/count.hpp"
#include "queens/notation.hpp"

namespace queens::mark {

enum class Expect { all, one, unique, count };
inline constexpr std::array<std::string_view, 4> expect_names = {"all", "one", "unique", "count"};

struct Assignment {
  Board problem;  ///< Normalised.
  Expect expect = Expect::all;
  ReadOptions reading = {};
  /// How many solutions there are to print or to count. If one is wanted, it is 1 or 0.
  BigCount total = {};

  /// Well above any right answer, however it is drawn.
  std::size_t max_output_bytes() const;
};

/// Works out the total. Nothing if it is stopped. Throws InputError if the task makes no sense or is too
/// large.
std::optional<Assignment> make_assignment(Board problem, Expect expect, const ReadOptions& reading,
                                          const CountOptions& counting = {});

enum class Fault {
  none,
  not_marked,  ///< For a reason that is not the student's.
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
};

struct Mark {
  Fault fault = Fault::none;
  std::string reason;             ///< One sentence, and after it any diagnosis.
  std::string_view verdict = {};  ///< Of the diagnosis.

  bool passes() const { return fault == Fault::none; }
};

/// Marks what a program printed. Any bytes get a mark.
Mark judge(const Assignment& assignment, std::string_view output);

}  // namespace queens::mark
