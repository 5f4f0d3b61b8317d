#include "lesson/listing.hpp"

#include <algorithm>
#include <array>

#include "board/geometry.hpp"

namespace queens::lesson {
namespace {

constexpr std::array<std::string_view, 18> action_names = {
    "start",  "test",  "place", "prune",  "call",  "solution", "succeed", "fail",    "remove",
    "choose", "weigh", "move",  "refuse", "cross", "mutate",   "renew",   "restart", "finish"};

constexpr std::array<std::string_view, 5> check_names = {"blocked", "compare", "column", "diagonal", "safe"};

}  // namespace

std::vector<Listing> parse_parts(const std::string& source, const Problem& problem) {
  const std::string other_goal = problem.goal == Goal::first_solution ? "@all" : "@first";
  const std::string other_board = is_empty(problem.board) ? "@setup" : "@plain";
  std::vector<Listing> parts(1);
  for (std::size_t at = source.starts_with('\n') ? 1 : 0; at < source.size();) {
    const std::string line = source.substr(at, source.find('\n', at) - at);
    at += line.size() + 1;
    if (line == "---") {
      parts.emplace_back();
      continue;
    }
    const auto has = [&](const std::string& tag) { return line.find(tag) != std::string::npos; };
    if (has(other_goal) || has(other_board)) continue;
    CodeLine& parsed = parts.back().emplace_back(CodeLine{line.substr(0, line.find("  @"))});
    for (std::size_t action = 0; action < action_names.size(); ++action) {
      if (has("@" + std::string(action_names[action]))) parsed.action = static_cast<Action>(action);
    }
    for (std::size_t check = 0; check < check_names.size(); ++check) {
      if (has("@" + std::string(check_names[check]))) parsed.check = static_cast<Check>(check);
    }
  }
  return parts;
}

std::vector<Listing> parts_of(const Search& search, Language language) {
  const Sources& all = search.algorithm().sources;
  const std::array sources = {&all.cpp, &all.python, &all.pseudocode, &all.java};
  return parse_parts(*sources.at(static_cast<std::size_t>(language)), search.problem());
}

void append(Listing& whole, const Listing& paragraph) {
  if (!whole.empty()) whole.emplace_back();
  whole.insert(whole.end(), paragraph.begin(), paragraph.end());
}

Language parse_language(std::string_view text) {
  const auto name = std::ranges::find(language_names, text);
  if (name == language_names.end()) throw InputError("the language must be cpp, java, python or pseudocode");
  return static_cast<Language>(name - language_names.begin());
}

std::string_view action_name(Action action) { return action_names.at(static_cast<std::size_t>(action)); }

Listing listing(const Search& search, Language language) {
  const auto parts = parts_of(search, language);
  Listing whole = parts[0];
  if (parts.size() > 1) append(whole, parts[1]);
  return whole;
}

std::size_t core_length(const Listing& lines) {
  return std::ranges::find(lines, "", &CodeLine::text) - lines.begin();
}

std::string to_text(const Listing& lines) {
  std::string text;
  for (const CodeLine& line : lines) text += line.text + "\n";
  return text;
}

}  // namespace queens::lesson
