// The first mistake in a recorded program.
//
// A program is judged by its answer, and its search only explains a wrong one. Right programs do all manner
// of odd things on the way: they try every arrangement, repair a full board, or search half of it and double.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "recording/recording.hpp"
#include "recording/search.hpp"

namespace queens::homework {

enum class Verdict {
  correct,
  attack,
  not_taken_back,
  missed_solution,
  wrong_output,
  crash,
  endless,
  does_not_compile,
  unsure,
};

/// As in JSON: "not-taken-back".
std::string_view name_of(Verdict verdict);

struct Mistake {
  Verdict verdict = Verdict::unsure;
  std::string explanation = {};  ///< Whole sentences, on one line. Rows and columns count from 0.
  Index step = none;             ///< At which it shows.
  int line = 0;                  ///< From 1; 0 if no line is to blame.
  /// The attacker and the attacked, the queen left behind, or the square passed over.
  std::vector<Square> squares = {};
  std::vector<Square> queens = {};  ///< The board to show with it.
};

/// The decision that went wrong, which may come long before the mistake shows.
struct Cause {
  std::string explanation;  ///< As a mistake's.
  std::string function;     ///< Empty outside any.
  int line = 0;
  Index step = 0;              ///< At which the call that decided begins.
  std::string_view rule = {};  ///< From the table in cause/inquiry.cpp.
};

struct Diagnosis : Mistake {
  Search search = {};  ///< Its size is 0 if that is unknown, and its variable is empty if no board was seen.
  std::size_t solutions_reached = 0;
  std::string_view rule = {};         ///< That gave the verdict, from the table in diagnosis.cpp.
  std::string_view output_rule = {};  ///< That judged the output, from the table in judge.cpp; or empty.
  bool gives_all = false;             ///< It printed every solution, or their number.
  std::optional<Cause> cause = {};
  std::vector<std::pair<std::string_view, std::string>> facts = {};  ///< That the rules consulted, by name.

  bool accuses() const { return verdict != Verdict::correct && verdict != Verdict::unsure; }
};

/// `board` names the variable that holds the board, unless it is empty; so may the recording. Throws
/// InputError if that holds none.
Diagnosis diagnose(const Recording& recording, const std::string& board = {});

/// Which variable was taken for the board, as a sentence.
std::string describe_board(const Search& search);

}  // namespace queens::homework
