// A genetic algorithm with the boards, the fitness and the single cut of Russell and Norvig's textbook. Bred
// as there, eight queens take thousands of generations. So that a class can watch, parents win a tournament,
// the fittest board lives on, and a mutation moves a queen that is attacked.
#include "lesson/local/helpers.hpp"
#include "lesson/local/search.hpp"

namespace queens::lesson::genetic_algorithm {
namespace {

constexpr Setting population{"population", "How many boards a generation has", 8, 2, 100};
constexpr Setting mutation{"mutation", "What percentage of the children mutate", 100, 0, 100};
constexpr Setting generations{"generations", "How many generations to breed before giving up", 1000, 1,
                              10'000};

constexpr auto cpp = R"(
bool evolve() {  @start
  Boards old, young;
  for (int age = 0;; ++age) {
    while (std::ssize(young) < population) {
      if (age == 0) {
        scatter();  @place
      } else {
        List a = parent(old), b = parent(old);  @choose
        queens = cross(a, b, 1 + below(n - 1));  @cross
        mutate();  @mutate
      }
      if (pairs() == 0)
        return true;  @solution
      young.push_back(queens);
    }
    if (age == generations)
      return false;  @fail
    old = young;  @renew
    young = {fittest(old)};
  }
}
---
using Boards = std::vector<List>;

void scatter() {
  for (int row : free_rows)
    queens[row] = pick(columns(row));
}

// The pairs that do not attack each other
int fitness(const List& board) {
  int count = 0;
  for (int r = 0; r < n; ++r) {
    for (int s = 0; s < r; ++s) {
      int gap = std::abs(board[r] - board[s]);
      if (gap != 0 && gap != r - s) ++count;
    }
  }
  return count;
}

List fittest(const Boards& boards) {
  List best = boards[0];
  for (const List& one : boards)
    if (fitness(one) >= fitness(best)) best = one;
  return best;
}

List parent(const Boards& old) {
  return fittest(
      {pick(old), pick(old), pick(old)});
}

List cross(List a, const List& b, int cut) {
  for (int r = cut; r < n; ++r) a[r] = b[r];
  return a;
}

void mutate() {
  if (pairs() == 0 || below(100) >= mutation)
    return;
  int row = pick(attacked_rows());
  List others = columns(row);
  std::erase(others, queens[row]);
  if (!others.empty()) queens[row] = pick(others);
}
---
evolve()
)";

constexpr auto java = R"(
static boolean evolve() {  @start
  var old = new ArrayList<int[]>();
  var young = new ArrayList<int[]>();
  for (int age = 0; ; age++) {
    while (young.size() < population) {
      if (age == 0) {
        scatter();  @place
      } else {
        int[] a = parent(old), b = parent(old);  @choose
        queens = cross(a, b, 1 + below(n - 1));  @cross
        mutate();  @mutate
      }
      if (pairs() == 0)
        return true;  @solution
      young.add(queens.clone());
    }
    if (age == generations)
      return false;  @fail
    old = new ArrayList<>(young);  @renew
    young.clear();
    young.add(fittest(old));
  }
}
---
static void scatter() {
  for (int row : freeRows)
    queens[row] = pick(columns(row));
}

// The pairs that do not attack each other
static int fitness(int[] board) {
  int count = 0;
  for (int r = 0; r < n; r++) {
    for (int s = 0; s < r; s++) {
      int gap = Math.abs(board[r] - board[s]);
      if (gap != 0 && gap != r - s) count++;
    }
  }
  return count;
}

static int[] fittest(List<int[]> boards) {
  int[] best = boards.get(0);
  for (int[] one : boards)
    if (fitness(one) >= fitness(best)) best = one;
  return best;
}

static int[] parent(List<int[]> old) {
  return fittest(
      List.of(pick(old), pick(old), pick(old)));
}

static int[] cross(int[] a, int[] b, int cut) {
  int[] child = a.clone();
  for (int r = cut; r < n; r++) child[r] = b[r];
  return child;
}

static void mutate() {
  if (pairs() == 0 || below(100) >= mutation)
    return;
  int row = pick(attackedRows());
  var others = columns(row);
  others.removeIf(c -> c == queens[row]);
  if (!others.isEmpty())
    queens[row] = pick(others);
}
---
evolve()
)";

constexpr auto python = R"(
def evolve():  @start
    young = []
    for age in range(generations + 1):
        if age > 0:
            old, young = young, [fittest(young)]  @renew
        while len(young) < population:
            if age == 0:
                scatter()  @place
            else:
                a, b = parent(old), parent(old)  @choose
                cut = 1 + below(n - 1)
                queens[:] = a[:cut] + b[cut:]  @cross
                mutate()  @mutate
            if pairs() == 0:
                return True  @solution
            young.append(queens[:])
    return False  @fail
---
def scatter():
    for row in free_rows:
        queens[row] = pick(columns(row))

# The pairs that do not attack each other
def fitness(board):
    return sum(
        abs(board[r] - board[s]) not in (0, r - s)
        for r in range(n) for s in range(r))

def fittest(boards):
    return max(reversed(boards), key=fitness)

def parent(old):
    return fittest([pick(old) for _ in range(3)])

def mutate():
    if pairs() == 0 or below(100) >= mutation:
        return
    row = pick(attacked_rows())
    others = columns(row)
    others.remove(queens[row])
    if others:
        queens[row] = pick(others)
---
evolve()
)";

constexpr auto pseudocode = R"(
evolve():  @start
  fill a generation with random boards  @place
  for each further generation:
    keep the fittest board  @renew
    until the generation is full:
      pick parents A and B, each the  @choose
          fittest of three at random
      join A's top to B's bottom  @cross
      move an attacked queen at random  @mutate
      if no queen is attacked:
        return true  @solution
  return false  @fail
)";

class Evolution final : public LocalSearch {
 public:
  Evolution(const Problem& problem, std::uint64_t seed)
      : LocalSearch(problem, Dice::scrambled(seed)),
        population_(problem.value_of(population)),
        mutation_(problem.value_of(mutation)),
        last_generation_(problem.value_of(generations)) {}
  std::unique_ptr<LocalSearch> clone() const override { return std::make_unique<Evolution>(*this); }

  std::string tell(const Names& names) const override {
    switch (event.action) {
      case Action::start:
        return "Evolution begins with random boards. A board's fitness is the number of pairs that do not "
               "attack: " +
               with_commas(perfect()) + " in a solution.";
      case Action::place:
        return "Board " + with_commas(young_.size()) + " of " + with_commas(population_) +
               " is made at random: " + in_words(board_, names) + ".";
      case Action::renew: {
        std::string all;
        for (const Placement& board : old_) all += (all.empty() ? "" : ", ") + with_commas(fitness(board));
        return "Generation " + with_commas(generation_ - 1) + " is complete" +
               (population_ <= most_told ? ", with fitness " + all : "") + ". Its fittest board, with " +
               with_commas(fitness(young_.front())) + ", lives on.";
      }
      case Action::choose:
        return "Parent A is " + in_words(old_[parents_[0]], names) + ", and B is " +
               in_words(old_[parents_[1]], names) + ". Each was the fittest of three.";
      case Action::cross:
        return "The cut falls above " + names.row(cut_) + ". A's top and B's bottom make the child " +
               in_words(board_, names) + ".";
      case Action::mutate:
        if (event.from == no_queen) return "This child does not mutate.";
        return "A mutation moves an attacked queen to " + names.square(event.square) +
               ". The child's fitness is now " + with_commas(fitness(board_)) + ".";
      case Action::fail: return "That was the last generation, so evolve() returns false.";
      case Action::finish:
        if (counters.solutions == 0) break;
        return "Solved in generation " + with_commas(generation_) + ", after " +
               counted(moves_, "child", "children") + ".";
      default: break;
    }
    return tell_shared(names);
  }

  void show(Lane& lane) const override {
    const Action action = event.action;
    lane.caption.figures = {{"generation", with_commas(generation_)},
                            {noun_for(moves_, "child", "children"), with_commas(moves_)},
                            {"best fitness", young_.empty() ? "–" : with_commas(best_fitness())}};
    if (action == Action::place) lane.caption.badge = "Random board";
    if (action == Action::renew) lane.caption.badge = "Next generation";
    if (action == Action::choose) lane.caption.badge = "Parents";

    Picture& picture = lane.picture;
    // There is no child yet on these steps, so the board shows the survivor or the parents.
    if (action == Action::renew || action == Action::choose) picture = picture_of(problem_.board);
    if (action == Action::renew) {
      for (const Square queen : young_.front().queens()) {
        if (!problem_.is_pinned(queen.row)) picture.at(queen).piece = SquareLook::Piece::queen;
      }
      picture.attacks = attacking_pairs(young_.front().queens());
    }
    if (action == Action::place) picture.spotlight.reset();
    picture.has_array = false;
    Breeding& shown = picture.breeding.emplace(Breeding{generation_, population_, perfect()});
    for (const Placement& board : old_) shown.old.push_back(member(board));
    for (const Placement& board : young_) shown.young.push_back(member(board));
    if (action == Action::choose || action == Action::cross || action == Action::mutate)
      shown.parents = parents_;
    if (action == Action::cross || action == Action::mutate) shown.cut = cut_;
    if (action == Action::mutate && event.from != no_queen) shown.mutated_row = event.square.row;
  }

  Work work() const override {
    return {{"boards scored", counters.tests},
            {"children bred", moves_},
            {"generations", generation_},
            {"solutions found", counters.solutions}};
  }

  std::optional<Question> question(const Names& names) const override {
    if (event.action != Action::choose) return std::nullopt;
    return Question{"The cut will fall above " + names.row(coming_cut()) + ". Which square of " +
                        names.row(asked_row()) + " gets the child's queen?",
                    asked_row(), step + 1};
  }

  Verdict judge(Square guess, const Names& names) const override {
    const int row = asked_row();
    const bool is_above = row < coming_cut();
    const Square right{row, old_[parents_[is_above ? 0 : 1]].column(row)};
    const std::string answer =
        capitalised(names.square(right)) +
        (is_above ? " is above the cut, and has A's queen." : " is below the cut, and has B's queen.");
    if (guess == right) return {true, answer};
    return {false, "The rows above the cut come from parent A, and the rest from B.", answer};
  }

 private:
  /// A sentence gives the fitness of every board of a population up to this size.
  static constexpr int most_told = 16;
  static constexpr int tournament = 3;

  void take_step() override {
    if (event.action == Action::choose) return cross();
    if (event.action == Action::cross) return mutate();
    if (!young_.empty() && board_.pairs() == 0) return succeed();
    if (std::ssize(young_) == population_) return generation_ == last_generation_ ? give_up() : renew();
    if (generation_ == 0) return scatter();
    parents_ = {choose_parent(), choose_parent()};
    event = {Action::choose, {no_queen, no_queen}};
  }

  void scatter() {
    for (int row = 0; row < problem_.size(); ++row) {
      if (!problem_.is_pinned(row)) board_.put({row, dice_.pick(problem_.unblocked[row])});
    }
    empty_rows_ = 0;
    add_to_generation(Action::place);
  }

  void renew() {
    old_.swap(young_);
    // The last of equals, so that the survivor changes while the fitness does not.
    young_ = {*std::ranges::min_element(old_.rbegin(), old_.rend(), {}, &Placement::pairs)};
    ++generation_;
    event = {Action::renew, {no_queen, no_queen}};
  }

  int choose_parent() {
    int best = dice_.below(population_);
    for (int rivals = 1; rivals < tournament; ++rivals) {
      const int rival = dice_.below(population_);
      if (old_[rival].pairs() <= old_[best].pairs()) best = rival;
    }
    return best;
  }

  void cross() {
    cut_ = 1 + dice_.below(problem_.size() - 1);
    board_ = old_[parents_[0]];
    for (int row = cut_; row < problem_.size(); ++row) board_.put({row, old_[parents_[1]].column(row)});
    ++moves_;
    add_to_generation(Action::cross);
  }

  void mutate() {
    event = {Action::mutate, {no_queen, no_queen}};
    if (board_.pairs() == 0 || dice_.below(100) >= mutation_) return;
    const int row = dice_.pick(attacked_rows());
    if (moves_in(row) == 0) return;
    event = {Action::mutate, {row, dice_.pick(moves_in(row))}, true, board_.column(row)};
    board_.put(event.square);
    young_.back() = board_;
    ++counters.placements;
    ++counters.removals;
  }

  /// A whole board counts as one test and one placement.
  void add_to_generation(Action action) {
    young_.push_back(board_);
    ++counters.tests;
    ++counters.placements;
    event = {action, {no_queen, no_queen}};
  }

  int perfect() const { return problem_.size() * (problem_.size() - 1) / 2; }
  int fitness(const Placement& board) const { return perfect() - board.pairs(); }
  int best_fitness() const { return fitness(*std::ranges::min_element(young_, {}, &Placement::pairs)); }
  int coming_cut() const { return 1 + Dice(dice_).below(problem_.size() - 1); }
  /// One of the two rows beside the cut, where a slip is likeliest.
  int asked_row() const { return coming_cut() - static_cast<int>(moves_ % 2); }

  Breeding::Member member(const Placement& board) const {
    Breeding::Member shown{{}, fitness(board)};
    for (int row = 0; row < problem_.size(); ++row) shown.columns.push_back(board.column(row));
    return shown;
  }

  /// "13020 with fitness 8"
  std::string in_words(const Placement& board, const Names& names) const {
    std::string columns;
    for (int row = 0; row < problem_.size(); ++row)
      columns += (row > 0 && problem_.size() > 9 ? " " : "") + names.column_label(board.column(row));
    return columns + " with fitness " + with_commas(fitness(board));
  }

  int population_;
  int mutation_;
  int last_generation_;
  int generation_ = 0;  ///< The one that is being filled.
  std::vector<Placement> old_;
  std::vector<Placement> young_;
  std::array<int, 2> parents_ = {};  ///< In old_.
  int cut_ = 0;                      ///< The first row that comes from B.
};

}  // namespace

const Algorithm& definition() {
  static const Algorithm algorithm{.name = "genetic",
                                   .title = "Genetic",
                                   .position = 7,
                                   .method = start_of<Evolution>,
                                   .sources = with_local_helpers({cpp, java, python, pseudocode}),
                                   .settings = {population, mutation, generations}};
  return algorithm;
}

}  // namespace queens::lesson::genetic_algorithm
