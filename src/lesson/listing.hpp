// An algorithm's source code as the learner sees it, and as a whole program.
//
// A listing is written in up to three parts with a line `---` between them: the algorithm, its helper
// functions, and the call that starts it. A line may end in tags. `@place` and the other actions say which
// step the line performs. `@first` and `@all` keep the line for one goal only; `@plain` and `@setup` keep it
// only without, or only with, pinned queens and blocked squares.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "lesson/algorithm.hpp"

namespace queens::lesson {

enum class Language { cpp, python, pseudocode };

/// Reads "cpp", "python" or "pseudocode". Throws InputError for anything else.
Language parse_language(std::string_view text);

struct CodeLine {
  std::string text;
  std::optional<Action> action = {};

  friend bool operator==(const CodeLine&, const CodeLine&) = default;
};

using Listing = std::vector<CodeLine>;

std::string_view action_name(Action action);

/// The algorithm, then its helpers.
Listing listing(const Search& search, Language language);

/// How many lines of a listing come before its helpers.
std::size_t core_length(const Listing& lines);

/// The same lines with the problem's data and a main program around them, ready to run.
Listing program(const Search& search, Language language);

std::string to_text(const Listing& lines);

}  // namespace queens::lesson
