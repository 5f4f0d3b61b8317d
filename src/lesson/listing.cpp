#include "lesson/listing.hpp"

#include <algorithm>
#include <array>
#include <sstream>

#include "board/geometry.hpp"

namespace queens::lesson {
namespace {

constexpr std::array<std::string_view, 14> action_names = {
    "start", "test",   "place",  "prune", "call", "solution", "succeed",
    "fail",  "remove", "choose", "weigh", "move", "restart",  "finish"};

// Each paragraph of a prelude that defines a function is kept only if the listing mentions that function.
constexpr auto cpp_prelude = R"(
int empty_row() {
  return std::find(queens.begin(), queens.end(), -1) - queens.begin();
}
---
bool keep_looking() {
  print_board();
  return false;
}
---
List columns(int row) {
  List unblocked;
  for (int c = 0; c < n; ++c) {
    if (!blocked[row][c]) unblocked.push_back(c);
  }
  return unblocked;
}
---
Open open_squares() {
  Open open(n);
  for (int row = 0; row < n; ++row) {
    for (int col = 0; col < n; ++col) {
      if (!blocked[row][col]) open[row].insert(col);
    }
    for (int r = 0; r < n; ++r) {
      if (queens[r] == -1) continue;
      for (int slope : {-1, 0, 1}) open[row].erase(queens[r] + slope * (row - r));
    }
  }
  return open;
}
)";

constexpr auto python_prelude = R"(
def empty_row():
    return (queens + [-1]).index(-1)
---
def keep_looking():
    print(*queens)
    return False
---
def columns(row):
    return [c for c in range(n) if not blocked[row][c]]
---
def open_squares():
    return [{c for c in range(n) if not blocked[row][c]} -
            {queens[r] + slope * (row - r) for r in range(n) if queens[r] != -1 for slope in (-1, 0, 1)}
            for row in range(n)]
)";

/// Splits a source at its `---` lines, and applies the tags.
std::vector<Listing> parse(const std::string& source, const Problem& problem) {
  const std::string other_goal = problem.goal == Goal::first_solution ? "@all" : "@first";
  const std::string other_board = is_empty(problem.board) ? "@setup" : "@plain";
  std::vector<Listing> parts(1);
  std::istringstream lines(source.substr(source.starts_with('\n') ? 1 : 0));
  for (std::string line; std::getline(lines, line);) {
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
  }
  return parts;
}

std::vector<Listing> parts_of(const Search& search, Language language) {
  const Algorithm& algorithm = search.algorithm();
  return parse(language == Language::cpp      ? algorithm.cpp
               : language == Language::python ? algorithm.python
                                              : algorithm.pseudocode,
               search.problem());
}

void append(Listing& whole, const Listing& paragraph) {
  if (!whole.empty()) whole.emplace_back();
  whole.insert(whole.end(), paragraph.begin(), paragraph.end());
}

template <class Item>
std::string joined(int count, Item item) {
  std::string text;
  for (int index = 0; index < count; ++index) {
    if (const std::string next = item(index); !next.empty()) text += (text.empty() ? "" : ", ") + next;
  }
  return text;
}

/// The problem as global variables, as far as `code` uses them.
Listing data(const Search& search, bool is_cpp, const std::string& code) {
  const Problem& problem = search.problem();
  const State start = search.start();
  const int n = problem.size();
  const auto list = [&](const std::string& items) { return is_cpp ? "{" + items + "}" : "[" + items + "]"; };
  Listing lines;
  const auto define = [&](const std::string& type, const std::string& name, const std::string& value) {
    if (code.find(name) == std::string::npos) return;
    lines.push_back({is_cpp ? type + " " + name + " = " + value + ";" : name + " = " + value});
  };
  define("const int", "n", std::to_string(n));
  define("List", "queens", list(joined(n, [&](int row) { return std::to_string(start.queens[row]); })));
  define("const List", "free_rows",
         list(joined(n, [&](int row) { return problem.is_pinned(row) ? "" : std::to_string(row); })));
  define("const unsigned", "seed", std::to_string(start.random));
  define("const std::vector<List>", "blocked", list(joined(n, [&](int row) {
           return "\n    " +
                  list(joined(n, [&](int column) { return problem.is_blocked({row, column}) ? "1" : "0"; }));
         })));
  return lines;
}

}  // namespace

Language parse_language(std::string_view text) {
  if (text == "cpp") return Language::cpp;
  if (text == "python") return Language::python;
  if (text == "pseudocode") return Language::pseudocode;
  throw InputError("the language must be cpp, python or pseudocode");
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

Listing program(const Search& search, Language language) {
  if (language == Language::pseudocode) return listing(search, language);
  const bool is_cpp = language == Language::cpp;
  const auto parts = parts_of(search, language);
  const std::string first_call = parts[2].front().text;
  const std::string used = to_text(listing(search, language)) + first_call;

  Listing functions;
  for (const Listing& function : parse(is_cpp ? cpp_prelude : python_prelude, search.problem())) {
    const std::string& head = function.front().text;
    const std::size_t name = head.find(' ') + 1;
    if (used.find(head.substr(name, head.find('(') + 1 - name)) != std::string::npos)
      append(functions, function);
  }
  append(functions, parts[1]);
  append(functions, parts[0]);

  Listing whole;
  if (is_cpp) {
    whole = {{"#include <algorithm>"}, {"#include <cstdlib>"}, {"#include <iostream>"},
             {"#include <random>"},    {"#include <set>"},     {"#include <vector>"}};
    append(whole, {{"using List = std::vector<int>;"}, {"using Open = std::vector<std::set<int>>;"}});
  }
  append(whole, data(search, is_cpp, to_text(functions)));
  if (is_cpp) {
    append(whole, {{"void print_board() {"},
                   {R"(  for (int r = 0; r < n; ++r) std::cout << queens[r] << (r + 1 < n ? " " : "\n");)"},
                   {"}"}});
  }
  append(whole, functions);
  // The search assumes that the pinned queens leave each other alone.
  const std::string call = !search.problem().contradiction ? first_call : is_cpp ? "false" : "False";
  append(whole, is_cpp ? Listing{{"int main() {"}, {"  if (" + call + ") print_board();"}, {"}"}}
                       : Listing{{"if " + call + ":"}, {"    print(*queens)"}});
  return whole;
}

std::string to_text(const Listing& lines) {
  std::string text;
  for (const CodeLine& line : lines) text += line.text + "\n";
  return text;
}

}  // namespace queens::lesson
