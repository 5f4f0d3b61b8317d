// A listing with the problem's data and a main program around it.
#include "lesson/listing.hpp"
#include "lesson/local/search.hpp"

namespace queens::lesson {
namespace {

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

constexpr auto java_prelude = R"(
static int emptyRow() {
  int row = 0;
  while (row < n && queens[row] != -1) row++;
  return row;
}
---
static boolean keepLooking() {
  printBoard();
  return false;
}
---
static List<Integer> columns(int row) {
  var unblocked = new ArrayList<Integer>();
  for (int c = 0; c < n; c++) {
    if (blocked[row][c] == 0) unblocked.add(c);
  }
  return unblocked;
}
---
static BitSet[] openSquares() {
  BitSet[] open = new BitSet[n];
  for (int row = 0; row < n; row++) {
    open[row] = new BitSet();
    for (int col = 0; col < n; col++) open[row].set(col, blocked[row][col] == 0);
  }
  for (int r = 0; r < n; r++) {
    if (queens[r] != -1) open = strike(open, r, queens[r]);
  }
  return open;
}
)";

constexpr auto cpp_frame = R"(
#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <iostream>
#include <random>
#include <set>
#include <vector>

using List = std::vector<int>;
using Open = std::vector<std::set<int>>;
---
void print_board() {
  for (int r = 0; r < n; ++r) std::cout << queens[r] << (r + 1 < n ? " " : "\n");
}
)";

constexpr auto java_frame = R"(
import java.util.*;

class Queens {
---
static void printBoard() {
  for (int r = 0; r < n; r++) System.out.print(queens[r] + (r + 1 < n ? " " : "\n"));
}
)";

template <class Item>
std::string joined(int count, Item item) {
  std::string text;
  for (int index = 0; index < count; ++index) {
    if (const std::string next = item(index); !next.empty()) text += (text.empty() ? "" : ", ") + next;
  }
  return text;
}

/// The problem as global variables, as far as `code` uses them.
Listing data(const Search& search, Language language, const std::string& code) {
  const Problem& problem = search.problem();
  std::vector<int> queens(problem.size(), no_queen);
  for (const Square pin : problem.board.queens) {
    if (queens[pin.row] == no_queen) queens[pin.row] = pin.column;
  }
  const int n = problem.size();
  const bool is_python = language == Language::python;
  const bool is_java = language == Language::java;
  const auto list = [&](const std::string& items) {
    return is_python ? "[" + items + "]" : "{" + items + "}";
  };
  Listing lines;
  const auto define = [&](const std::string& cpp_type, const std::string& java_type, const std::string& name,
                          const std::string& value) {
    if (code.find(name) == std::string::npos) return;
    const std::string type = is_java ? "static " + java_type : cpp_type;
    lines.push_back({is_python ? name + " = " + value : type + " " + name + " = " + value + ";"});
  };
  define("const int", "final int", "n", std::to_string(n));
  define("List", "int[]", "queens", list(joined(n, [&](int row) { return std::to_string(queens[row]); })));
  define("const List", "final int[]", is_java ? "freeRows" : "free_rows",
         list(joined(n, [&](int row) { return problem.is_pinned(row) ? "" : std::to_string(row); })));
  if (const auto* start = std::get_if<LocalMethod>(&search.algorithm().method))
    define("const unsigned", "long", "seed", std::to_string((*start)(problem, problem.seed)->dice().state()));
  for (const Setting& setting : search.algorithm().settings)
    define("const int", "final int", std::string(setting.name), std::to_string(problem.value_of(setting)));
  define("const std::vector<List>", "final int[][]", "blocked", list(joined(n, [&](int row) {
           return "\n    " +
                  list(joined(n, [&](int column) { return problem.is_blocked({row, column}) ? "1" : "0"; }));
         })));
  return lines;
}

/// The algorithm, its helpers and as much of the prelude as they call, each defined before its use.
Listing functions(const Search& search, Language language, const std::vector<Listing>& parts) {
  const std::string used = to_text(listing(search, language)) + to_text(parts[2]);
  const char* prelude = language == Language::cpp    ? cpp_prelude
                        : language == Language::java ? java_prelude
                                                     : python_prelude;
  Listing all;
  for (const Listing& function : parse_parts(prelude, search.problem())) {
    const std::string& head = function.front().text;
    const std::size_t bracket = head.find('(');
    const std::size_t name = head.rfind(' ', bracket) + 1;
    if (used.find(head.substr(name, bracket + 1 - name)) != std::string::npos) append(all, function);
  }
  append(all, parts[1]);
  append(all, parts[0]);
  return all;
}

}  // namespace

Listing program(const Search& search, Language language) {
  if (language == Language::pseudocode) return listing(search, language);
  const auto parts = parts_of(search, language);
  const Listing code = functions(search, language, parts);
  Listing body = data(search, language, to_text(code));
  // The search assumes that the pinned queens leave each other alone.
  const std::string no = language == Language::python ? "False" : "false";
  const std::string call = search.problem().contradiction ? no : parts[2].front().text;
  if (language == Language::python) {
    append(body, code);
    append(body, {{"if " + call + ":"}, {"    print(*queens)"}});
    return body;
  }

  const bool is_java = language == Language::java;
  const auto frame = parse_parts(is_java ? java_frame : cpp_frame, search.problem());
  append(body, frame[1]);
  append(body, code);
  append(body, {{is_java ? "public static void main(String[] args) {" : "int main() {"},
                {"  if (" + call + (is_java ? ") printBoard();" : ") print_board();")},
                {"}"}});
  Listing whole = frame[0];
  if (!is_java) {
    append(whole, body);
    return whole;
  }
  for (CodeLine& line : body) {
    if (!line.text.empty()) line.text.insert(0, "  ");
    whole.push_back(line);
  }
  whole.push_back({"}"});
  return whole;
}

}  // namespace queens::lesson
