#include "pages/code/languages.hpp"

namespace queens::pages {
namespace {

using homework::Language;

struct Starter {
  std::string_view name, source;
};

/// In the order of Language, as are the rows below.
constexpr std::array<Starter, homework::languages.size()> starters{{
#include "starters.inc"
}};

struct Signs {
  std::string_view title;
  /// With | between them. A ^ stands for the start of a line, after any indentation.
  std::string_view marks;
};

constexpr std::array<Signs, homework::languages.size()> signs{{
    {"Python", "^def |^elif |^from |^print(| in range(|^import |^class Solution:"},
    {"C", "^#include|^# include|^#define|^printf(|^int main|^void main|returnSize"},
    {"C++",
     "<iostream|<bits/|<vector>|<cstd|std::|using namespace|^cout|^public:|^vector<|> solveNQueens(|^class "
     "Solution {|^class Solution{"},
    {"Java", "^import java|System.out|^public |^private |^package |boolean |int[] |int[][] |List<|IO.print"},
    {"JavaScript", "console.log| from '|^function |= function|^let |(let |) => |===|require(|Array(|.fill("},
}};

int marks_in(std::string_view text, Language language) {
  int count = 0;
  while (!text.empty()) {
    const std::string_view line = notation::trimmed(notation::take_word(text, "\n"));
    if (line.starts_with("//") || line.starts_with('*')) continue;
    for (std::string_view marks = signs.at(static_cast<std::size_t>(language)).marks; !marks.empty();) {
      const std::string_view mark = notation::take_word(marks, "|");
      count += (mark[0] == '^' ? line.starts_with(mark.substr(1)) : line.find(mark) != line.npos) ? 1 : 0;
    }
  }
  return count;
}

}  // namespace

std::string title_of(Language language) {
  return std::string(signs.at(static_cast<std::size_t>(language)).title);
}

SavedProgram starter_for(Language language) {
  const auto [name, source] = starters.at(static_cast<std::size_t>(language));
  return {std::string(name), std::string(source)};
}

bool is_starter(const SavedProgram& program) {
  return program.input.empty() && program.arguments.empty() && program.others.empty() &&
         std::ranges::count(starters, program.source, &Starter::source) > 0;
}

std::optional<Language> language_in(std::string_view text) {
  std::array<int, homework::languages.size()> counts{};
  const auto count = [&](Language language) -> int& { return counts.at(static_cast<std::size_t>(language)); };
  for (const homework::LanguageRow& row : homework::languages)
    count(row.language) = marks_in(text, row.language);
  // C++ has all of C's marks too.
  if (count(Language::cpp) > 0) count(Language::cpp) += count(Language::c);
  const auto most = std::ranges::max_element(counts);
  return *most > 0 ? std::optional(static_cast<Language>(most - counts.begin())) : std::nullopt;
}

bool are_kin(Language first, Language second) { return row_of(first).toolchain == row_of(second).toolchain; }

std::string renamed_for(Language language, const std::string& name, std::string_view source) {
  std::string_view suffixes = row_of(language).suffixes;
  std::string stem = name == "Main.java" ? "program" : name.substr(0, name.rfind('.'));
  if (language == Language::java) {
    source.remove_prefix(std::min(source.size(), source.find("public class ")));
    const auto is_in_name = [](char letter) {
      return std::isalnum(static_cast<unsigned char>(letter)) || letter == '_';
    };
    stem = notation::consume(source, "public class ") ? notation::take_while(source, is_in_name) : "Main";
  }
  return stem.append(notation::take_word(suffixes, " "));
}

}  // namespace queens::pages
