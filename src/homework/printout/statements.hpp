// What one line of an output says in words. Each number on it has one role.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "queens/big_count.hpp"

namespace queens::homework {

/// The first three may be the number of solutions, and the earlier of them outranks the later.
enum class Role {
  named,      ///< "Found 92 solutions", "Total: 92"
  bare,       ///< "92"
  unknown,    ///< "solve(8) -> 92", but also "Swaps: 92"
  size,       ///< "n = 8", "8 queens"
  label,      ///< "Solution 3", "row 3"
  statistic,  ///< "2057 nodes", "0.5"
  reference,  ///< "expected 92"
};

struct StatedNumber {
  std::optional<BigCount> value;  ///< Nothing if it is negative, or too large.
  std::string written;
  Role role = Role::unknown;
  bool is_of_classes = false;  ///< It is called unique, fundamental or the like.
};

struct Statement {
  std::vector<StatedNumber> numbers;
  std::string wording;  ///< Its words alone, which a line that is printed again has in common with it.
  bool denies = false;  ///< "No solution", "False"
  bool denies_in_words = false;  ///< And not by a bare value, which may be a function's idle result.
  bool affirms = false;          ///< "Solved", "True"
  bool speaks_of_symmetry = false;
  bool is_aside = false;  ///< A prompt, a statistic or punctuation: no attempt at an answer.
};

/// The line is plain text; see notation::decode.
Statement read_statement(std::string_view line, int size);

/// Whether the line is from the report of a crash.
bool reports_crash(std::string_view line);

}  // namespace queens::homework
