// Min-conflicts as the learner sees it, in the notation that listing.hpp describes.
#pragma once

namespace queens::lesson::repair_listings {

inline constexpr auto cpp = R"(
bool repair() {  @start
  for (int tries = 0; tries < 50; ++tries) {
    for (int row : free_rows) {
      queens[row] = pick(columns(row));  @place
    }
    for (int moves = 0;; ++moves) {
      if (attacked_rows().empty()) {
        return true;  @solution
      }
      if (moves == 5 * n) break;
      int row = pick(attacked_rows());  @choose
      List best = least_attacked(row);  @weigh
      queens[row] = pick(best);  @move
    }
    clear_board();  @restart
  }
  return false;  @fail
}
---
std::minstd_rand generator(seed);
int pick(const List& items) {
  return items[generator() % items.size()];
}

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

List attacked_rows() {
  List rows;
  for (int r : free_rows) {
    if (attacks(r, queens[r]) > 0)
      rows.push_back(r);
  }
  return rows;
}

List least_attacked(int row) {
  List best = columns(row);
  int least = n;
  for (int c : best)
    least = std::min(least, attacks(row, c));
  std::erase_if(best, [&](int c) {
    return attacks(row, c) > least;
  });
  return best;
}

void clear_board() {
  for (int r : free_rows) queens[r] = -1;
}
---
repair()
)";

inline constexpr auto java = R"(
static boolean repair() {  @start
  for (int tries = 0; tries < 50; tries++) {
    for (int row : freeRows) {
      queens[row] = pick(columns(row));  @place
    }
    for (int moves = 0; ; moves++) {
      if (attackedRows().isEmpty()) {
        return true;  @solution
      }
      if (moves == 5 * n) break;
      int row = pick(attackedRows());  @choose
      var best = leastAttacked(row);  @weigh
      queens[row] = pick(best);  @move
    }
    clearBoard();  @restart
  }
  return false;  @fail
}
---
static int pick(List<Integer> items) {
  seed = seed * 48271 % 2147483647;
  return items.get((int) seed % items.size());
}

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

static List<Integer> attackedRows() {
  var rows = new ArrayList<Integer>();
  for (int r : freeRows) {
    if (attacks(r, queens[r]) > 0)
      rows.add(r);
  }
  return rows;
}

static List<Integer> leastAttacked(int row) {
  var best = columns(row);
  int least = best.stream()
      .mapToInt(c -> attacks(row, c))
      .min().getAsInt();
  best.removeIf(c -> attacks(row, c) > least);
  return best;
}

static void clearBoard() {
  for (int r : freeRows) queens[r] = -1;
}
---
repair()
)";

inline constexpr auto python = R"(
def repair():  @start
    for tries in range(50):
        for row in free_rows:
            queens[row] = pick(columns(row))  @place
        for moves in range(5 * n + 1):
            if not attacked_rows():
                return True  @solution
            if moves == 5 * n:
                break
            row = pick(attacked_rows())  @choose
            best = least_attacked(row)  @weigh
            queens[row] = pick(best)  @move
        clear_board()  @restart
    return False  @fail
---
def pick(items):
    global seed
    seed = seed * 48271 % 2147483647
    return items[seed % len(items)]

def attacks(row, col):
    return sum(
        abs(queens[r] - col) in (0, abs(r - row))
        for r in range(n) if r != row)

def attacked_rows():
    return [r for r in free_rows
            if attacks(r, queens[r]) > 0]

def least_attacked(row):
    least = min(attacks(row, c)
                for c in columns(row))
    return [c for c in columns(row)
            if attacks(row, c) == least]

def clear_board():
    for r in free_rows:
        queens[r] = -1
---
repair()
)";

inline constexpr auto pseudocode = R"(
repair():  @start
  up to 50 times:
    for each row:
      place a queen at random  @place
    up to 5 × n times:
      if no queen is attacked:
        return true  @solution
      pick an attacked queen  @choose
      count attacks along its row  @weigh
      move it to where they are fewest  @move
    clear the board  @restart
  return false  @fail
)";

}  // namespace queens::lesson::repair_listings
