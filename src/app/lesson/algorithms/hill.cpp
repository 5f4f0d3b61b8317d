// Steepest-ascent hill climbing, as in Russell and Norvig's "Artificial Intelligence: A Modern Approach": of
// all moves of one queen along her row, make one that leaves the fewest attacking pairs.
#include "lesson/local/helpers.hpp"
#include "lesson/local/search.hpp"

namespace queens::lesson::hill_algorithm {
namespace {

constexpr Setting sideways{"sideways", "How many moves in a row may leave the attacking pairs as they are", 0,
                           0, 1000};
constexpr Setting restarts{"restarts", "How often to begin again from a random board when stuck", 0, 0, 1000};

constexpr auto cpp = R"(
bool climb() {  @start
  for (int again = 0;; ++again) {
    for (int row : free_rows) {
      queens[row] = pick(columns(row));  @place
    }
    for (int flat = 0;;) {
      if (pairs() == 0)
        return true;  @solution
      Moves best = best_moves();  @weigh
      if (best.empty()) break;
      flat = cost(best[0]) < 0 ? 0 : flat + 1;
      if (flat > sideways) break;
      make(pick(best));  @move
    }
    if (again == restarts)
      return false;  @fail
    clear_board();  @restart
  }
}
---
// None, if every move adds pairs
Moves best_moves() {
  Moves best = moves();
  int least = 0;
  for (Move m : best)
    least = std::min(least, cost(m));
  std::erase_if(best, [&](Move m) {
    return cost(m) > least;
  });
  return best;
}
---
climb()
)";

constexpr auto java = R"(
static boolean climb() {  @start
  for (int again = 0; ; again++) {
    for (int row : freeRows) {
      queens[row] = pick(columns(row));  @place
    }
    for (int flat = 0; ; ) {
      if (pairs() == 0)
        return true;  @solution
      var best = bestMoves();  @weigh
      if (best.isEmpty()) break;
      if (cost(best.get(0)) < 0) flat = 0;
      else if (++flat > sideways) break;
      make(pick(best));  @move
    }
    if (again == restarts)
      return false;  @fail
    clearBoard();  @restart
  }
}
---
// None, if every move adds pairs
static List<Move> bestMoves() {
  var best = moves();
  int least = best.stream()
      .mapToInt(m -> cost(m))
      .reduce(0, Math::min);
  best.removeIf(m -> cost(m) > least);
  return best;
}
---
climb()
)";

constexpr auto python = R"(
def climb():  @start
    for again in range(restarts + 1):
        if again > 0:
            clear_board()  @restart
        for row in free_rows:
            queens[row] = pick(columns(row))  @place
        flat = 0
        while pairs() > 0:
            best = best_moves()  @weigh
            if not best:
                break
            flat = 0 if cost(best[0]) else flat + 1
            if flat > sideways:
                break
            make(pick(best))  @move
        if pairs() == 0:
            return True  @solution
    return False  @fail
---
# None, if every move adds pairs
def best_moves():
    least = min([0] + [cost(m) for m in moves()])
    return [m for m in moves()
            if cost(m) == least]
---
climb()
)";

constexpr auto pseudocode = R"(
climb():  @start
  for each row:
    place a queen at random  @place
  repeat:
    if no queen is attacked:
      return true  @solution
    count the pairs after every move  @weigh
    if the best moves leave fewer, or as
        many and may go sideways:
      make one of them  @move
    else if a restart is left:
      clear the board and begin again  @restart
    else:
      return false  @fail
)";

class HillClimbing final : public LocalSearch {
 public:
  HillClimbing(const Problem& problem, std::uint64_t seed)
      : LocalSearch(problem, Dice::scrambled(seed)),
        most_sideways_(problem.value_of(sideways)),
        most_restarts_(problem.value_of(restarts)) {}
  std::unique_ptr<LocalSearch> clone() const override { return std::make_unique<HillClimbing>(*this); }

  std::string tell(const Names& names) const override {
    switch (event.action) {
      case Action::start: return "Hill climbing begins with a random board, one queen to a row.";
      case Action::weigh: return tell_outlook();
      case Action::move:
        return (sideways_ > 0 ? "Sideways move " + out_of(sideways_, most_sideways_) + ": a" : "A") +
               " queen moves to " + names.square(event.square) + ", which leaves " +
               pairs_in_words(board_.pairs()) + ".";
      case Action::restart:
        return "The climb is stuck, so the board is cleared for restart " +
               out_of(restarts_, most_restarts_) + ".";
      case Action::fail:
        return "The climb is stuck " + where_stuck() + " and may not restart, so climb() returns false.";
      case Action::finish:
        if (counters.solutions > 0 && restarts_ == 0) break;
        return (counters.solutions > 0
                    ? "Solved"
                    : "Stuck " + where_stuck() + " with " + pairs_in_words(board_.pairs())) +
               ", after " + counted(moves_, "move") +
               (restarts_ > 0 ? " and " + counted(restarts_, "restart") : "") +
               (counters.solutions > 0 ? "." : ". That does not rule a solution out.");
      default: break;
    }
    return tell_shared(names);
  }

  void show(Lane& lane) const override {
    lane.caption.count(moves_, "move");
    lane.caption.figures.push_back({"sideways", with_commas(sideways_)});
    lane.caption.count(restarts_, "restart");
    lane.caption.count(board_.pairs(), "pair");
    if (!is_full() || board_.pairs() == 0) return;
    const bool is_weighed = event.action == Action::weigh || event.action == Action::fail || finished();
    for (Square square; square.row < problem_.size(); ++square.row) {
      for (square.column = 0; square.column < problem_.size(); ++square.column) {
        if (!contains(moves_in(square.row), square.column)) continue;
        lane.picture.at(square).number = board_.pairs_after(square);
        lane.picture.at(square).is_best = is_weighed && contains(best_[square.row], square.column);
      }
    }
    if (event.action != Action::weigh || least_ < board_.pairs()) return;
    lane.caption.badge = least_ == board_.pairs() ? "Plateau" : "Local minimum";
    lane.caption.tone = can_move() ? Tone::plain : Tone::bad;
  }

  std::optional<Question> question(const Names&) const override {
    if (event.action != Action::weigh || !can_move()) return std::nullopt;
    return Question{
        "There " + std::string(board_.pairs() == 1 ? "is " : "are ") + pairs_in_words(board_.pairs()) +
            ". Each number is how many are left if that row's queen moves there. Which move is next?",
        {},
        step + 1};
  }

  Verdict judge(Square guess, const Names& names) const override {
    const Square chosen = next()->event.square;
    const std::string best = capitalised(names.square(chosen)) + " leaves " + pairs_in_words(least_);
    if (contains(best_[guess.row], guess.column))
      return {true, best + (guess == chosen ? ", and no move leaves fewer." : " too, and won the toss.")};
    return {false,
            problem_.is_pinned(guess.row) ? "A pinned queen never moves."
            : problem_.is_blocked(guess)  ? "That square is blocked."
            : board_.has_queen(guess)     ? "Choose the square that a queen moves to."
                                          : "That move leaves " + pairs_in_words(board_.pairs_after(guess)) +
                                                ", and another leaves fewer.",
            best + "."};
  }

 private:
  static constexpr int no_move = max_size * max_size;

  void take_step() override {
    if (!is_full()) return place_at_random();
    if (board_.pairs() == 0) return succeed();
    if (event.action != Action::weigh) return weigh();
    if (can_move()) {
      sideways_ = least_ == board_.pairs() ? sideways_ + 1 : 0;
      return move_to(dice_.pick(std::span(best_).first(problem_.size())));
    }
    if (restarts_ == most_restarts_) return give_up();
    ++restarts_;
    sideways_ = 0;
    restart();
  }

  void weigh() {
    least_ = no_move;
    for (int row = 0; row < problem_.size(); ++row) {
      best_[row] = 0;
      for (Columns left = moves_in(row); left != 0; left &= left - 1) {
        const int column = std::countr_zero(left);
        const int pairs = board_.pairs_after({row, column});
        ++counters.tests;
        if (pairs < least_) std::fill_n(best_.begin(), row + 1, 0);
        least_ = std::min(least_, pairs);
        if (pairs == least_) best_[row] |= Columns{1} << column;
      }
    }
    event = {Action::weigh, {no_queen, no_queen}};
  }

  bool can_move() const {
    return least_ < board_.pairs() || (least_ == board_.pairs() && sideways_ < most_sideways_);
  }

  std::string tell_outlook() const {
    const std::string pairs = pairs_in_words(board_.pairs());
    if (least_ > board_.pairs())
      return "A local minimum: every move would leave more than the present " + pairs + ".";
    int count = 0;
    for (const Columns columns : best_) count += std::popcount(columns);
    if (least_ < board_.pairs()) {
      return "The board has " + pairs + ". The best on offer is " + with_commas(least_) + ", on " +
             counted(count, "square") + ".";
    }
    return "A plateau: no move improves on " + pairs + ", but " + counted(count, "move") +
           " would do as well. " +
           (can_move()            ? "The climb may go sideways."
            : most_sideways_ == 0 ? "Sideways moves are not allowed."
                                  : "The sideways moves are used up.");
  }

  std::string where_stuck() const { return least_ == board_.pairs() ? "on a plateau" : "in a local minimum"; }
  static std::string out_of(int number, int most) { return with_commas(number) + " of " + with_commas(most); }

  int most_sideways_;
  int most_restarts_;
  int sideways_ = 0;  ///< In a row.
  int restarts_ = 0;
  // As last weighed.
  int least_ = no_move;
  std::array<Columns, max_size> best_ = {};
};

}  // namespace

const Algorithm& definition() {
  static const Algorithm algorithm{.name = "hill",
                                   .title = "Hill climbing",
                                   .position = 5,
                                   .method = start_of<HillClimbing>,
                                   .sources = with_local_helpers({cpp, java, python, pseudocode}),
                                   .settings = {sideways, restarts}};
  return algorithm;
}

}  // namespace queens::lesson::hill_algorithm
