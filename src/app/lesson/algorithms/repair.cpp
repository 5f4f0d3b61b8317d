// Min-conflicts (Minton, Johnston, Philips and Laird, 1992): scatter the queens, then keep moving an attacked
// one to the least attacked square of its row. It can get stuck, so each attempt has a limited number of
// moves.
#include "board/geometry.hpp"
#include "lesson/local/helpers.hpp"
#include "lesson/local/search.hpp"

namespace queens::lesson::repair_algorithm {
namespace {

constexpr auto cpp = R"(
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
---
repair()
)";

constexpr auto java = R"(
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
static List<Integer> leastAttacked(int row) {
  var best = columns(row);
  int least = best.stream()
      .mapToInt(c -> attacks(row, c))
      .min().getAsInt();
  best.removeIf(c -> attacks(row, c) > least);
  return best;
}
---
repair()
)";

constexpr auto python = R"(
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
def least_attacked(row):
    least = min(attacks(row, c)
                for c in columns(row))
    return [c for c in columns(row)
            if attacks(row, c) == least]
---
repair()
)";

constexpr auto pseudocode = R"(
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

class Repair final : public LocalSearch {
 public:
  // Saved lessons hold steps of the run that the unscrambled seed gives.
  Repair(const Problem& problem, std::uint64_t seed) : LocalSearch(problem, Dice(seed)) {}
  std::unique_ptr<LocalSearch> clone() const override { return std::make_unique<Repair>(*this); }

  std::string tell(const Names& names) const override {
    const Square square = event.square;
    switch (event.action) {
      case Action::start: return "Repair begins by scattering the queens at random, one to a row.";
      case Action::choose:
        return "The queen in " + names.row(square.row) +
               " is picked at random from those under attack; it has " + attackers_in_words(square) + ".";
      case Action::weigh: {
        const Columns best = least_attacked(square.row);
        return "Counting along " + names.row(square.row) + ", the best on offer is " +
               attackers_in_words({square.row, std::countr_zero(best)}) + ", on " +
               counted(std::popcount(best), "square") + ".";
      }
      case Action::move:
        return (event.from == square.column ? "The queen stays on " : "The queen moves to ") +
               names.square(square) + ", which leaves " + pairs_in_words(board_.pairs()) + ".";
      case Action::restart:
        return "Attempt " + std::to_string(failed_) + " is stuck, so the board is cleared.";
      case Action::fail: return "That was the last attempt, so repair() returns false.";
      default:
        if (!finished() || counters.solutions == 0) return tell_shared(names);
        return "Solved, on attempt " + std::to_string(failed_ + 1) + ".";
    }
  }

  void show(Lane& lane) const override {
    lane.caption.count(counters.tests, "test");
    lane.caption.count(moves_, "move");
    lane.caption.count(failed_, "restart");
    lane.caption.count(board_.pairs(), "pair");
    if (event.action != Action::choose && event.action != Action::weigh) return;
    Picture& picture = lane.picture;
    const Square queen = event.square;
    picture.spotlight = {Spotlight::Kind::chosen, queen};
    picture.active_row = queen.row;
    std::erase_if(picture.attacks, [&](auto pair) { return pair.first != queen && pair.second != queen; });
    if (event.action != Action::weigh) return;
    const Columns best = least_attacked(queen.row);
    for (Square square{queen.row, 0}; square.column < picture.size; ++square.column) {
      if (!problem_.is_blocked(square)) picture.at(square).number = board_.attackers(square);
      picture.at(square).is_best = contains(best, square.column);
    }
  }

  std::optional<Question> question(const Names& names) const override {
    if (event.action != Action::choose) return std::nullopt;
    const int row = event.square.row;
    return Question{"Which square of " + names.row(row) + " has the fewest attackers?", row, step + 2};
  }

  Verdict judge(Square guess, const Names& names) const override {
    const std::unique_ptr<LocalSearch> moved = next();
    moved->advance();
    const Square chosen = moved->event.square;
    const std::string best = capitalised(names.square(chosen)) + " has " + attackers_in_words(chosen);
    if (guess.row != chosen.row)
      return {false, "The queen keeps to " + names.row(chosen.row) + ".", best + "."};
    if (problem_.is_blocked(guess)) return {false, "That square is blocked.", best + "."};
    if (board_.attackers(guess) == board_.attackers(chosen))
      return {true, best + (guess == chosen ? ", and none has fewer." : " too, and won the toss.")};
    Verdict verdict{false, "That square has " + attackers_in_words(guess) + ", and another has fewer.",
                    best + "."};
    for (const Square queen : board_.queens()) {
      if (queen.row != guess.row && attack(queen, guess)) verdict.attacker = queen;
    }
    return verdict;
  }

 private:
  static constexpr int attempts = 50;
  static constexpr int moves_per_row = 5;

  void take_step() override {
    const int row = event.square.row;
    if (failed_ == attempts) return give_up();
    if (!is_full()) return place_at_random();
    if (event.action == Action::choose) {
      counters.tests += std::popcount(problem_.unblocked[row]);
      event.action = Action::weigh;
    } else if (event.action == Action::weigh) {
      move_to({row, dice_.pick(least_attacked(row))});
    } else if (board_.pairs() == 0) {
      succeed();
    } else if (std::cmp_equal(moves_, (failed_ + 1) * moves_per_row * problem_.size())) {
      ++failed_;
      restart();
    } else {
      const int attacked = dice_.pick(attacked_rows());
      event = {Action::choose, {attacked, board_.column(attacked)}};
    }
  }

  Columns least_attacked(int row) const {
    Columns best = 0;
    int least = max_size;
    for (Square square{row, 0}; square.column < problem_.size(); ++square.column) {
      const int attackers = board_.attackers(square);
      if (problem_.is_blocked(square) || attackers > least) continue;
      if (std::exchange(least, attackers) > attackers) best = 0;
      best |= Columns{1} << square.column;
    }
    return best;
  }

  std::string attackers_in_words(Square square) const {
    return counted(board_.attackers(square), "attacker");
  }

  int failed_ = 0;  ///< Attempts.
};

}  // namespace

const Algorithm& definition() {
  static const Algorithm algorithm{.name = "repair",
                                   .title = "Min-conflicts",
                                   .position = 4,
                                   .method = start_of<Repair>,
                                   .sources = with_local_helpers({cpp, java, python, pseudocode})};
  return algorithm;
}

}  // namespace queens::lesson::repair_algorithm
