#include "lesson/local/helpers.hpp"

#include <ranges>

namespace queens::lesson {
namespace {

struct SharedHelper {
  std::string_view mention;  ///< In the C++ of whatever needs it.
  std::string_view cpp;
  std::string_view java;
  std::string_view python;
};

// Each comes after those that it calls.
constexpr SharedHelper shared_helpers[] = {  // NOLINT(modernize-avoid-c-arrays)
    {"below(", R"(
std::minstd_rand generator(seed);
int below(int bound) {
  return generator() % bound;
}
)",
     R"(
static int below(int bound) {
  seed = seed * 48271 % 2147483647;
  return (int) seed % bound;
}
)",
     R"(
def below(bound):
    global seed
    seed = seed * 48271 % 2147483647
    return seed % bound
)"},
    {"uniform(", R"(
double uniform() {
  return below(2147483647) / 2147483647.0;
}
)",
     R"(
static double uniform() {
  return below(2147483647) / 2147483647.0;
}
)",
     R"(
def uniform():
    return below(2147483647) / 2147483647
)"},
    {"pick(", R"(
template <class T>
T pick(const std::vector<T>& items) {
  return items[below(items.size())];
}
)",
     R"(
static <T> T pick(List<T> items) {
  return items.get(below(items.size()));
}
)",
     R"(
def pick(items):
    return items[below(len(items))]
)"},
    {"attacks(", R"(
int attacks(int row, int col) {
  int count = 0;
  for (int r = 0; r < n; ++r) {
    int gap = std::abs(queens[r] - col);
    if (r != row &&
        (gap == 0 || gap == std::abs(r - row)))
      ++count;
  }
  return count;
}
)",
     R"(
static int attacks(int row, int col) {
  int count = 0;
  for (int r = 0; r < n; r++) {
    int gap = Math.abs(queens[r] - col);
    if (r != row &&
        (gap == 0 || gap == Math.abs(r - row)))
      count++;
  }
  return count;
}
)",
     R"(
def attacks(row, col):
    return sum(
        abs(queens[r] - col) in (0, abs(r - row))
        for r in range(n) if r != row)
)"},
    {"pairs(", R"(
int pairs() {
  int count = 0;
  for (int r = 0; r < n; ++r)
    count += attacks(r, queens[r]);
  return count / 2;
}
)",
     R"(
static int pairs() {
  int count = 0;
  for (int r = 0; r < n; r++)
    count += attacks(r, queens[r]);
  return count / 2;
}
)",
     R"(
def pairs():
    return sum(attacks(r, queens[r])
               for r in range(n)) // 2
)"},
    {"attacked_rows(", R"(
List attacked_rows() {
  List rows;
  for (int r : free_rows) {
    if (attacks(r, queens[r]) > 0)
      rows.push_back(r);
  }
  return rows;
}
)",
     R"(
static List<Integer> attackedRows() {
  var rows = new ArrayList<Integer>();
  for (int r : freeRows) {
    if (attacks(r, queens[r]) > 0)
      rows.add(r);
  }
  return rows;
}
)",
     R"(
def attacked_rows():
    return [r for r in free_rows
            if attacks(r, queens[r]) > 0]
)"},
    {"clear_board(", R"(
void clear_board() {
  for (int r : free_rows) queens[r] = -1;
}
)",
     R"(
static void clearBoard() {
  for (int r : freeRows) queens[r] = -1;
}
)",
     R"(
def clear_board():
    for r in free_rows:
        queens[r] = -1
)"},
    {"Move", R"(
struct Move { int row, col; };
using Moves = std::vector<Move>;

Moves moves() {
  Moves all;
  for (int r : free_rows) {
    for (int c : columns(r))
      if (c != queens[r]) all.push_back({r, c});
  }
  return all;
}

// How many pairs the move would add
int cost(Move m) {
  return attacks(m.row, m.col) -
         attacks(m.row, queens[m.row]);
}

void make(Move m) { queens[m.row] = m.col; }
)",
     R"(
record Move(int row, int col) {}

static List<Move> moves() {
  var all = new ArrayList<Move>();
  for (int r : freeRows) {
    for (int c : columns(r)) {
      if (c != queens[r])
        all.add(new Move(r, c));
    }
  }
  return all;
}

// How many pairs the move would add
static int cost(Move m) {
  return attacks(m.row, m.col) -
         attacks(m.row, queens[m.row]);
}

static void make(Move m) {
  queens[m.row] = m.col;
}
)",
     R"(
def moves():
    return [(r, c) for r in free_rows
            for c in columns(r)
            if c != queens[r]]

# How many pairs the move would add
def cost(move):
    row, col = move
    return (attacks(row, col) -
            attacks(row, queens[row]))

def make(move):
    row, col = move
    queens[row] = col
)"}};

}  // namespace

Sources with_local_helpers(Sources sources) {
  const auto insert = [](std::string& source, std::string_view helper) {
    source.insert(source.find("\n---\n") + 4, helper);
  };
  for (const SharedHelper& helper : shared_helpers | std::views::reverse) {
    if (sources.cpp.find(helper.mention) == std::string::npos) continue;
    insert(sources.cpp, helper.cpp);
    insert(sources.java, helper.java);
    insert(sources.python, helper.python);
  }
  return sources;
}

}  // namespace queens::lesson
