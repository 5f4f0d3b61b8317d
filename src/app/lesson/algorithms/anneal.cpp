// Simulated annealing (Kirkpatrick, Gelatt and Vecchi, 1983): try a random move, and take even a bad one with
// a chance that shrinks with its cost and with the temperature.
#include <cmath>

#include "lesson/local/helpers.hpp"
#include "lesson/local/search.hpp"

namespace queens::lesson::anneal_algorithm {
namespace {

constexpr Setting cooling{"cooling", "By how many percent the temperature falls after each try", 3, 0, 100};
constexpr Setting tries{"tries", "How many moves to try before giving up", 10'000, 1, 1'000'000};

constexpr auto cpp = R"(
bool anneal() {  @start
  for (int row : free_rows) {
    queens[row] = pick(columns(row));  @place
  }
  for (int t = 0; pairs() > 0; ++t) {
    if (t == tries || moves().empty())
      return false;  @fail
    Move move = pick(moves());  @weigh
    double chance =
        std::exp(-cost(move) / temperature(t));
    if (uniform() >= chance) {
      continue;  @refuse
    }
    make(move);  @move
  }
  return true;  @solution
}
---
double temperature(int t) {
  double left = std::pow(1 - cooling / 100.0, t);
  double coldest = 0.5 / std::log(n + 1);
  return std::max(2 * left, coldest);
}
---
anneal()
)";

constexpr auto java = R"(
static boolean anneal() {  @start
  for (int row : freeRows) {
    queens[row] = pick(columns(row));  @place
  }
  for (int t = 0; pairs() > 0; t++) {
    if (t == tries || moves().isEmpty())
      return false;  @fail
    Move move = pick(moves());  @weigh
    double chance =
        Math.exp(-cost(move) / temperature(t));
    if (uniform() >= chance) {
      continue;  @refuse
    }
    make(move);  @move
  }
  return true;  @solution
}
---
static double temperature(int t) {
  double left = Math.pow(1 - cooling / 100.0, t);
  double coldest = 0.5 / Math.log(n + 1);
  return Math.max(2 * left, coldest);
}
---
anneal()
)";

constexpr auto python = R"(
def anneal():  @start
    for row in free_rows:
        queens[row] = pick(columns(row))  @place
    t = 0
    while pairs() > 0:
        if t == tries or not moves():
            return False  @fail
        move = pick(moves())  @weigh
        chance = exp(-cost(move) / temperature(t))
        t += 1
        if uniform() >= chance:
            continue  @refuse
        make(move)  @move
    return True  @solution
---
from math import exp, log

def temperature(t):
    left = (1 - cooling / 100) ** t
    coldest = 0.5 / log(n + 1)
    return max(2 * left, coldest)
---
anneal()
)";

constexpr auto pseudocode = R"(
anneal():  @start
  for each row:
    place a queen at random  @place
  while a queen is attacked:
    if the tries are used up:
      return false  @fail
    pick any move; its cost is the  @weigh
        number of pairs that it adds
    with chance e^(−cost / temperature):
      make the move  @move
    otherwise:
      leave the board as it is  @refuse
    lower the temperature
  return true  @solution
)";

class Annealing final : public LocalSearch {
 public:
  Annealing(const Problem& problem, std::uint64_t seed)
      : LocalSearch(problem, Dice::scrambled(seed)),
        kept_(1 - problem.value_of(cooling) / 100.0),
        // A larger board has more ways to go wrong, so it must get colder before it settles.
        coldest_(0.5 / std::log(problem.size() + 1)),
        most_tries_(problem.value_of(tries)) {}
  std::unique_ptr<LocalSearch> clone() const override { return std::make_unique<Annealing>(*this); }

  std::string tell(const Names& names) const override {
    switch (event.action) {
      case Action::start: return "Annealing begins hot, with a random board: one queen to a row.";
      case Action::weigh: return tell_offer(names);
      case Action::move:
        return "Taken: " + reason() + ". The queen moves to " + names.square(event.square) +
               ", which leaves " + pairs_in_words(board_.pairs()) + ".";
      case Action::refuse: return "Refused: " + reason() + ". The queen stays where she is.";
      case Action::fail:
        return (counters.tests == 0 ? "No queen can move" : "That was the last try") +
               std::string(", so anneal() returns false.");
      case Action::finish:
        if (counters.solutions == 0) break;
        return "Solved, after " + counted(counters.tests, "try", "tries") + " and " +
               counted(moves_, "move") + ".";
      default: break;
    }
    return tell_shared(names);
  }

  void show(Lane& lane) const override {
    const Action action = event.action;
    const bool is_try = action == Action::weigh || action == Action::move || action == Action::refuse;
    lane.caption.figures = {{"temperature", with_decimals(temperature_, 2)},
                            {"cost", is_try ? cost_in_words() : "–"},
                            {"chance", is_try ? as_percent(chance()) : "–"}};
    lane.caption.count(board_.pairs(), "pair");
    if (!is_try) return;
    lane.caption.badge = "Try " + with_commas(counters.tests);
    if (action != Action::weigh) {
      lane.caption.badge += action == Action::move ? ": taken" : ": refused";
      lane.caption.tone = action == Action::move ? Tone::good : Tone::bad;
    }
    lane.picture.active_row = event.square.row;
    if (action == Action::refuse) lane.picture.spotlight = {Spotlight::Kind::rejected, event.square};
    if (action != Action::weigh) return;
    lane.picture.spotlight = {Spotlight::Kind::chosen, event.square};
    lane.picture.at(event.square).number = board_.pairs_after(event.square);
  }

  std::optional<Question> question(const Names& names) const override {
    // Not if the two look alike once they are rounded.
    if (event.action != Action::weigh || as_percent(draw_) == as_percent(chance())) return std::nullopt;
    return Question{"The move to " + names.square(event.square) + " costs " + cost_in_words() +
                        ", its chance is " + as_percent(chance()) + ", and the draw is " + as_percent(draw_) +
                        ". Where does that row's queen end up?",
                    event.square.row, step + 1};
  }

  Verdict judge(Square guess, const Names& names) const override {
    const Square queen{event.square.row, board_.column(event.square.row)};
    const Square right = is_taken() ? event.square : queen;
    const std::string answer = capitalised(reason()) +
                               (is_taken() ? ", so she moves to " : ", so she stays on ") +
                               names.square(right) + ".";
    if (guess == right) return {true, answer};
    return {false,
            guess == queen || guess == event.square
                ? "A move is taken if the draw is below its chance."
                : "The queen either makes that move or stays where she is.",
            answer};
  }

 private:
  static constexpr double hottest = 2;

  void take_step() override {
    if (!is_full()) return place_at_random();
    if (event.action == Action::weigh)
      return is_taken() ? move_to(event.square) : void(event = {Action::refuse, event.square, false});
    if (board_.pairs() == 0) return succeed();

    std::array<Columns, max_size> moves = {};
    Columns any = 0;
    for (int row = 0; row < problem_.size(); ++row) any |= moves[row] = moves_in(row);
    if (any == 0 || std::cmp_equal(counters.tests, most_tries_)) return give_up();
    if (counters.tests++ > 0) temperature_ = std::max(temperature_ * kept_, coldest_);
    event = {Action::weigh, dice_.pick(std::span(moves).first(problem_.size()))};
    cost_ = board_.pairs_after(event.square) - board_.pairs();
    draw_ = dice_.uniform();
  }

  double chance() const { return cost_ <= 0 ? 1 : std::exp(-cost_ / temperature_); }
  bool is_taken() const { return draw_ < chance(); }

  std::string cost_in_words() const {
    return (cost_ > 0 ? "+" : cost_ < 0 ? "−" : "") + std::to_string(std::abs(cost_));
  }

  std::string tell_offer(const Names& names) const {
    const std::string move = "A random move, to " + names.square(event.square) + ", would ";
    const std::string heat =
        " At temperature " + with_decimals(temperature_, 2) + " its chance is " + as_percent(chance()) + ".";
    if (cost_ == 0) return move + "leave as many attacking pairs." + heat;
    return move + (cost_ > 0 ? "add " : "remove ") + pairs_in_words(std::abs(cost_)) + "." + heat;
  }

  std::string reason() const {
    if (cost_ <= 0) return "the move does no harm";
    return "the draw, " + as_percent(draw_) + (is_taken() ? ", is below" : ", is not below") +
           " the chance of " + as_percent(chance());
  }

  double kept_;  ///< The share of the temperature that is left after a try.
  double coldest_;
  int most_tries_;
  // Of the latest try.
  double temperature_ = hottest;
  int cost_ = 0;
  double draw_ = 0;
};

}  // namespace

const Algorithm& definition() {
  static const Algorithm algorithm{.name = "anneal",
                                   .title = "Annealing",
                                   .position = 6,
                                   .method = start_of<Annealing>,
                                   .sources = with_local_helpers({cpp, java, python, pseudocode}),
                                   .settings = {cooling, tries}};
  return algorithm;
}

}  // namespace queens::lesson::anneal_algorithm
