#include <fmt/format.h>

#include <memory>
#include <random>
#include <set>

#include "board/geometry.hpp"
#include "board/random.hpp"
#include "cli/board_printer.hpp"
#include "cli/commands.hpp"
#include "common/output.hpp"
#include "common/problem_arguments.hpp"
#include "common/values.hpp"
#include "game/game.hpp"
#include "game/puzzle.hpp"
#include "queens/solve.hpp"

namespace queens::app {
namespace {

using game::Difficulty;

constexpr std::uint64_t max_puzzles = 1'000'000;
/// A small board has few puzzles. After this many seeds in a row without a new one, they have run out.
constexpr int fruitless_seeds = 1000;

struct PuzzleArguments {
  ProblemArguments problem;
  std::optional<Difficulty> difficulty;
  std::optional<std::uint64_t> seed;
  std::uint64_t count = 1;
  std::optional<Format> format;
  bool json = false;
};

ExitStatus say_there_is_none(const Board& frame, std::optional<Difficulty> difficulty) {
  if (solve(frame).outcome == Outcome::impossible) {
    remark(is_empty(frame)
               ? fmt::format("There is no puzzle of size {}: that board has no solution.", frame.size)
               : "There is no puzzle on that board: it has no solution.");
    return ExitStatus::no;
  }
  const std::string_view grade = to_string(difficulty.value_or(Difficulty::easy));
  if (is_empty(frame)) {
    remark(fmt::format("There is no {} puzzle of size {}; every size from 6 has all three grades.", grade,
                       frame.size));
    return ExitStatus::no;
  }
  remark(
      fmt::format("No {} puzzle was found on that board; try another --difficulty, or fewer pins.", grade));
  return ExitStatus::no_answer;
}

void print_puzzle_json(const Board& puzzle, Difficulty difficulty, std::uint64_t seed) {
  const std::string board = to_text(puzzle, Format::json);
  print_line(fmt::format(R"({},"difficulty":"{}","seed":"{}"}})", board.substr(0, board.rfind('}')),
                         to_string(difficulty), seed));
}

ExitStatus print_puzzles(const PuzzleArguments& arguments) {
  refuse_json_with_format(arguments.json, arguments.format);
  const bool several = arguments.count > 1;
  if (several && (arguments.format == Format::svg || arguments.format == Format::dimacs))
    throw InputError("that format holds only one board; leave out --count, and give each puzzle a --seed");
  const Board frame = arguments.problem.board(game::max_game_size);
  const std::uint64_t first_seed = arguments.seed ? *arguments.seed : std::random_device()();
  std::optional<Board> puzzle = make_puzzle(frame, arguments.difficulty, first_seed);
  if (!puzzle) return say_there_is_none(frame, arguments.difficulty);
  const Difficulty difficulty = *game::grade(*puzzle);

  // Not first_seed + 1 and so on: the sheets of seeds 1 and 2 would then be nearly the same.
  Random seeds(first_seed);
  std::uint64_t seed = first_seed;
  std::set<std::vector<Square>> printed;
  BoardPrinter printer(arguments.format, false);  // Grids: a list with gaps may not show what it counts from.
  for (int misses = 0; misses < fruitless_seeds; ++misses) {
    if (puzzle && printed.insert(puzzle->queens).second) {
      arguments.json ? print_puzzle_json(*puzzle, difficulty, seed) : printer.print_board(*puzzle);
      if (printed.size() == arguments.count) break;
      misses = 0;
    }
    seed = seeds.next();
    puzzle = make_puzzle(frame, difficulty, seed);
  }
  if (!arguments.seed && !arguments.json) {
    remark(fmt::format("--seed {} --difficulty {} gives {} again.", first_seed, to_string(difficulty),
                       several ? "these puzzles" : "this puzzle"));
  }
  if (printed.size() == arguments.count) return ExitStatus::yes;
  remark(fmt::format("Only {} of the {} puzzles could be found; try a larger board, or another --difficulty.",
                     printed.size(), arguments.count));
  return ExitStatus::no_answer;
}

}  // namespace

Command puzzle_command() {
  const auto arguments = std::make_shared<PuzzleArguments>();
  std::vector<Option> options = arguments->problem.options();
  Option difficulty{"--difficulty", "GRADE",
                    "The hardest reasoning that it needs (default: medium, if there is one)",
                    [arguments](const std::string& name) {
                      for (const Difficulty grade : game::difficulties) {
                        if (to_string(grade) == name) arguments->difficulty = grade;
                      }
                    }};
  for (const Difficulty grade : game::difficulties) difficulty.choices.emplace_back(to_string(grade));
  options.push_back(difficulty);
  options.push_back(number_option("--seed", "S", "Fix the puzzle", arguments->seed, 0, UINT64_MAX));
  options.push_back(number_option("--count", "K", "Print K different puzzles of one grade", arguments->count,
                                  1, max_puzzles));
  options.push_back(format_option(arguments->format));
  options.push_back(flag("--json", "Print the answer as JSON", arguments->json));
  return {.name = "puzzle",
          .summary = "Print a board with exactly one completion",
          .options = options,
          .examples = {{"queens puzzle", "a new puzzle for 8 queens"},
                       {"queens puzzle 12 --difficulty hard --seed 7 --format svg",
                        "the same sheet for a whole class"},
                       {"queens puzzle 12 --difficulty hard --seed 7 | queens solve -", "its answer"},
                       {"queens puzzle 10 --count 30", "a different one for each student"}},
          .run = [arguments] { return print_puzzles(*arguments); }};
}

}  // namespace queens::app
