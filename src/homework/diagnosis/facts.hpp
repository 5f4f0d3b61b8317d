// What is known of a run. Each fact is worked out once, and the rules in diagnosis.cpp only consult them.
#pragma once

#include "diagnosis/mistakes.hpp"
#include "judge/judge.hpp"
#include "recording/find_board.hpp"

namespace queens::homework {

struct Facts {
  Facts(const Recording& run, const Finding& finding, Board set);

  /// By name, for `--explain`.
  std::vector<std::pair<std::string_view, std::string>> listed() const;

  const Recording& recording;
  Board problem;  ///< Of size 0 for the classic puzzle.
  /// Without a variable if the output was judged alone, and of size 0 if not even that could be.
  Search search;
  bool board_is_sure = false;
  Reached reached;

  /// It came to its end, if only to wait for a key.
  bool finished = false;
  /// Why the run says nothing about the program, if it was not given what it needs.
  std::optional<std::string> lack;
  /// It draws random numbers and does not backtrack, so it holds attacking queens by design.
  bool moves_at_random = false;

  Judgement answer;
  std::optional<BigCount> total;  ///< The true one.
  /// Its answer is true to what it reached, but there are more solutions.
  bool too_few = false;
  bool too_many = false;

  // These take longer, and are left out if the run is plainly right.
  std::optional<AttackLetThrough> attack;
  std::optional<Mistake> queen_left;
  std::optional<PassedOver> missed;

 private:
  void judge_search();
  void judge_output_alone(const Finding& finding);
};

}  // namespace queens::homework
