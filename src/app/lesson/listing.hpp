// An algorithm's source code as the learner sees it, and as a whole program.
//
// A listing is written in up to three parts with a line `---` between them: the algorithm, its helper
// functions, and the call that starts it. A line may end in tags. `@place` and the other actions say which
// step the line performs, and `@compare` and the other checks do so inside is_safe. `@first` and `@all` keep
// the line for one goal only; `@plain` and `@setup` keep it only without, or only with, pinned queens and
// blocked squares.
#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <string>
#include <vector>

#include "lesson/algorithm.hpp"
#include "lesson/moment.hpp"

namespace queens::lesson {

enum class Language { cpp, python, pseudocode, java };

/// On the command line and in lessons, in the order of the enumeration.
inline constexpr std::array<std::string_view, 4> language_names = {"cpp", "python", "pseudocode", "java"};

/// Throws InputError for any other name.
Language parse_language(std::string_view text);

/// What a line of is_safe does: it finds the square blocked, compares it with a queen, finds that they share
/// a column or a diagonal, or finds it safe.
enum class Check { blocked, compare, column, diagonal, safe };

struct CodeLine {
  std::string text;
  std::optional<Action> action = {};
  std::optional<Check> check = {};

  friend bool operator==(const CodeLine&, const CodeLine&) = default;
};

using Listing = std::vector<CodeLine>;

std::string_view action_name(Action action);

/// Splits a source at its `---` lines, and applies the tags.
std::vector<Listing> parse_parts(const std::string& source, const Problem& problem);
std::vector<Listing> parts_of(const Search& search, Language language);
/// With an empty line between.
void append(Listing& whole, const Listing& paragraph);

/// The algorithm, then its helpers.
Listing listing(const Search& search, Language language);

/// The index of the line with that action or check, or -1.
template <class Tag>
int line_of(const Listing& lines, Tag tag, std::optional<Tag> CodeLine::* member) {
  const auto line = std::ranges::find(lines, tag, member);
  return line == lines.end() ? -1 : static_cast<int>(line - lines.begin());
}

/// How many lines of a listing come before its helpers.
std::size_t core_length(const Listing& lines);

/// The same lines with the problem's data and a main program around them, ready to run.
Listing program(const Search& search, Language language);

std::string to_text(const Listing& lines);

}  // namespace queens::lesson
