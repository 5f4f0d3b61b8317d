// Calling a solver that has no main, as an online judge would.
//
// The recorder writes the event `k`, makes the call, and prints the result between two U+001E. If the
// function takes a size and returns something, it then does so again, unrecorded and on a new object.
#pragma once

#include <optional>
#include <string>

#include "recording/recording.hpp"
#include "recording/source/outline.hpp"

namespace queens::homework {

struct Caller {
  std::size_t source = 0;  ///< That has the function.
  Definition function;     ///< It refers to the program's text.
  bool constructor_takes_size = false;

  bool takes_size() const { return constructor_takes_size || !function.parameters.empty(); }
};

/// LeetCode's and GeeksforGeeks's. What these return is the answer, whatever they print.
bool is_judges_name(std::string_view name);

/// Whether running this source does anything.
bool starts_itself(const Outline& outline, Language language);

/// The function at the top of the search, if we can tell what to give it.
std::optional<Caller> solver_in(const Outline& outline, Language language);

/// Nothing if the program starts itself, or has no such function. Throws InputError if `program.call` names
/// none that can be called.
std::optional<Caller> caller_for(const Program& program);

/// `program.size`, or else the number in the input, or else a smaller one that the program tries, or else 8.
int size_to_call_with(const Program& program);

/// For the Python and JavaScript recorders, as JSON: `sources`, each with its `name`, `text` and first
/// `line`; the index of the one to `start`; and `call`, which is null or has the `function`, the `size` (0
/// for none) and the `expression` to evaluate there.
std::string recorder_request(const Program& program);

/// Turns the results in the output into an answer that the judge can read. `recording.called` must be set.
void read_results(Recording& recording);

}  // namespace queens::homework
