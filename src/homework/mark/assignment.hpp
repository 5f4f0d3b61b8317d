// What a class was asked to print, and the mark that one answer gets.
#pragma once

#include "judge/judge.hpp"
#include "queens/count.hpp"

namespace queens::mark {

using homework::Expect;
using homework::expect_names;
using homework::Fault;
using Assignment = homework::Task;

/// Works out the totals. Nothing if it is stopped. Throws InputError if the task makes no sense or is too
/// large.
std::optional<Assignment> make_assignment(Board problem, Expect expect, const ReadOptions& reading,
                                          const CountOptions& counting = {});

/// Well above any right answer, however it is drawn.
std::size_t max_output_bytes(const Assignment& assignment);

struct Mark {
  Fault fault = Fault::nothing;
  std::string reason;             ///< One sentence, and after it any diagnosis.
  std::string_view verdict = {};  ///< Of the diagnosis.

  bool passes() const { return fault == Fault::nothing; }
};

/// Marks what a program printed. Any bytes get a mark.
Mark judge_output(const Assignment& assignment, std::string_view output);

}  // namespace queens::mark
