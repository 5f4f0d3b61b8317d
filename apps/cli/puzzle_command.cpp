#include <fmt/format.h>

#include <memory>
#include <random>

#include "board/geometry.hpp"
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

struct PuzzleArguments {
  ProblemArguments problem;
  std::optional<Difficulty> difficulty;
  std::optional<std::uint64_t> seed;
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

ExitStatus print_puzzle(const PuzzleArguments& arguments) {
  refuse_json_with_format(arguments.json, arguments.format);
  const Board frame = arguments.problem.board(game::max_game_size);
  const std::uint64_t seed = arguments.seed ? *arguments.seed : std::random_device()();
  std::optional<Board> puzzle;
  for (const Difficulty difficulty : {Difficulty::medium, Difficulty::easy, Difficulty::hard}) {
    if (!puzzle && arguments.difficulty.value_or(difficulty) == difficulty)
      puzzle = make_puzzle(frame, difficulty, seed);
  }
  if (!puzzle) return say_there_is_none(frame, arguments.difficulty);

  const std::string_view difficulty = to_string(*game::grade(*puzzle));
  if (arguments.json) {
    const std::string board = to_text(*puzzle, Format::json);
    print_line(fmt::format(R"({},"difficulty":"{}","seed":"{}"}})", board.substr(0, board.rfind('}')),
                           difficulty, seed));
    return ExitStatus::yes;
  }
  BoardPrinter(arguments.format, false).print_board(*puzzle);
  if (!arguments.seed)
    remark(fmt::format("--seed {} --difficulty {} gives this puzzle again.", seed, difficulty));
  return ExitStatus::yes;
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
  options.push_back(format_option(arguments->format));
  options.push_back(flag("--json", "Print the answer as JSON", arguments->json));
  return {.name = "puzzle",
          .summary = "Print a board with exactly one completion",
          .options = options,
          .examples = {{"queens puzzle", "a new puzzle for 8 queens"},
                       {"queens puzzle 12 --difficulty hard --seed 7 --format svg",
                        "the same sheet for a whole class"},
                       {"queens puzzle 12 --difficulty hard --seed 7 | queens solve -", "its answer"}},
          .run = [arguments] { return print_puzzle(*arguments); }};
}

}  // namespace queens::app
