// The cause of a mistake is the decision that differs from what the rules require. Each function here looks
// for one kind, and says only what the recording shows. inquiry.cpp has their order.
#pragma once

#include <optional>

#include "diagnosis/cause/attempts.hpp"
#include "diagnosis/facts.hpp"
#include "words/names.hpp"

namespace queens::homework {

using Found = std::optional<Cause>;

/// A run that has a mistake.
struct Inquiry {
  Inquiry(const Facts& known, const Mistake& shown);

  const Facts& facts;
  const Recording& recording;
  const Search& search;
  const Calls calls;
  const Mistake mistake;
  const Attempts attempts;
  const Names names;
  /// The steps at which it had a solution. With no board to see, those of the calls that came after the last
  /// queen.
  std::vector<Index> solved;

  bool is(std::initializer_list<Verdict> verdicts) const {
    return std::ranges::count(verdicts, mistake.verdict) > 0;
  }
  std::size_t solutions_in(Stretch stretch) const;
  /// "`fits(0, 0)`"
  std::string call(Index frame) const;
  /// "returned False", or only "returned".
  std::string returned(Index frame) const;
  /// " There, row = 2 and col = 1.": the numbers that the line names, as they were before that step.
  std::string values_at(Index step) const;
  /// A cause that lies in that call.
  Cause blame(Index frame, int line, std::string explanation) const;
};

/// A mistake has a cause if one of the rules finds it, and so may a run that ended with no answer to judge.
Found find_cause(const Facts& facts, const Mistake& mistake);

// How the search calls itself: in_search.cpp.
Found calls_the_wrong_line(const Inquiry& it);
Found goes_on_from_a_full_board(const Inquiry& it);
Found leaves_a_mark_behind(const Inquiry& it);
Found leaves_a_queen_behind(const Inquiry& it);
Found never_calls_its_search(const Inquiry& it);
Found never_searches(const Inquiry& it);
Found never_goes_deeper(const Inquiry& it);
Found fills_the_wrong_number(const Inquiry& it);

// Which squares it tries: in_loop.cpp.
Found loops_past_the_edge(const Inquiry& it);
Found never_tries_a_square(const Inquiry& it);
Found moves_on_too_soon(const Inquiry& it);

// What its test says of a square: in_test.cpp.
Found lets_an_attack_through(const Inquiry& it);
Found rejects_a_safe_square(const Inquiry& it);

// What becomes of a solution: in_answer.cpp.
Found changes_a_saved_solution(const Inquiry& it);
Found miscounts(const Inquiry& it);
Found drops_a_solution(const Inquiry& it);
Found works_it_out_wrongly(const Inquiry& it);
Found prints_it_wrongly(const Inquiry& it);

// Why it crashes or never ends: in_crash.cpp.
Found makes_a_list_too_short(const Inquiry& it);
Found returns_nothing(const Inquiry& it);
Found stops_at_its_cause(const Inquiry& it);

}  // namespace queens::homework
