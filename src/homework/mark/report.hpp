// The marks of a class, summed up and written out for programs.
#pragma once

#include <span>

#include "mark/marks.hpp"

namespace queens::mark {

/// "one-diagonal", for programs. Empty for none.
std::string_view id_of(Fault fault);
/// "attacks on one kind of diagonal", for people.
std::string_view description_of(Fault fault);

/// "4", "2.5".
std::string points_text(double points);

struct FaultCount {
  Fault fault = Fault::nothing;
  std::size_t submissions = 0;
};
/// By each submission's telling mark, and the commonest first.
std::vector<FaultCount> count_faults(std::span<const Marked> all);

/// The telling mark in words, which name its test if there are several.
std::string summary_of(const Marked& marked, const Assignment& assignment);

/// What a student may see of a mark. A program can put a hidden test's input into any message, so of that
/// test there is only the kind of fault.
Mark as_the_student_sees(const Mark& mark, const Test& test);

/// UTF-8 with a byte-order mark, which Excel needs. No field can be taken for a formula.
std::string as_csv(std::span<const Marked> all, const Assignment& assignment);
std::string as_json(std::span<const Marked> all, const Assignment& assignment);
/// Gradescope's results.json.
std::string for_gradescope(const Marked& marked, const Assignment& assignment);

}  // namespace queens::mark
