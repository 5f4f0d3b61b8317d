#include <fmt/format.h>

#include <memory>
#include <random>

#include "board/geometry.hpp"
#include "board/is_solution.hpp"
#include "cli/board_printer.hpp"
#include "cli/commands.hpp"
#include "cli/fault_words.hpp"
#include "common/interrupt.hpp"
#include "common/output.hpp"
#include "common/problem_arguments.hpp"
#include "common/values.hpp"
#include "common/working.hpp"
#include "notation/writers.hpp"
#include "queens/solve.hpp"
#include "solve/completion.hpp"
#include "solve/construction.hpp"

namespace queens::app {
namespace {

using Seconds = std::chrono::duration<double>;
using Clock = std::chrono::steady_clock;

/// In the order of Method.
constexpr std::array<std::string_view, 4> method_names = {"any", "first", "construct", "random"};
constexpr int largest_default_first = 32;
/// The answer is already known by then, so the reason for it is not worth a long wait.
constexpr Seconds default_time_to_blame{10};
/// A reason that is found this soon shares its line with the verdict.
constexpr Seconds glance{0.3};

struct SolveArguments {
  ProblemArguments problem;
  std::optional<Method> method;
  std::optional<std::uint64_t> seed;
  std::optional<Seconds> time_limit;
  std::optional<Format> format;
  bool json = false;
};

/// Checks the formula and prints it without ever holding the whole board.
ExitStatus stream_construction(int size, const std::stop_token& stop) {
  if (!is_solution(size, [size](int row) { return constructed_column(size, row); })) {
    throw std::logic_error("internal error: the checker rejected a solution");
  }
  std::vector<int> piece;
  for (int row = 0; row < size; piece.clear()) {
    if (stop.stop_requested()) return ExitStatus::interrupted;
    while (row < size && piece.size() < 4096) piece.push_back(constructed_column(size, row++));
    notation::write_list(piece, print, row < size ? ' ' : '\n');
  }
  return ExitStatus::yes;
}

class SolveRun {
 public:
  SolveRun(const SolveArguments& arguments, bool several)
      : arguments_(arguments), printer_(arguments.format, several), several_(several) {}

  ExitStatus run(const Board& problem, std::size_t number) {
    const SolveOptions options = options_for(problem);
    if (options.method == Method::construct && is_empty(problem) && problem.size > 3 && !arguments_.json &&
        printer_.format_for(problem) == Format::list) {
      return stream_construction(problem.size, interrupts_.token());
    }
    working_.say(arguments_.time_limit
                     ? "Solving, for up to " + describe_duration(arguments_.time_limit->count())
                     : "Solving");
    const auto start = Clock::now();
    const SolveResult result = solve(problem, options);
    const Seconds spent = Clock::now() - start;
    if (result.outcome == Outcome::gave_up && interrupts_.token().stop_requested())
      return ExitStatus::interrupted;

    const std::string prefix = several_ ? fmt::format("Board {}: ", number) : "";
    if (arguments_.json) {
      print_json(problem, options, result, spent);
    } else if (result.outcome == Outcome::solved) {
      printer_.print_solution(result.solution, problem);
    } else if (result.outcome == Outcome::impossible) {
      explain(prefix + "no solution", problem, spent);
    } else {
      remark(prefix + "No answer within the time limit; there may or may not be a solution.");
    }
    if (result.outcome == Outcome::solved) return ExitStatus::yes;
    return result.outcome == Outcome::impossible ? ExitStatus::no : ExitStatus::no_answer;
  }

  bool has_named_squares() const { return has_named_squares_; }

 private:
  SolveOptions options_for(const Board& problem) const {
    SolveOptions options{.patience = {interrupts_.token(), arguments_.time_limit}};
    const bool is_classic = is_empty(problem) && problem.size <= largest_default_first;
    options.method = arguments_.method.value_or(arguments_.seed ? Method::random
                                                : is_classic    ? Method::first
                                                                : Method::any);
    if (options.method == Method::any && is_empty(problem)) {
      options.method = Method::construct;
      if (!arguments_.method)
        remark("Above 32 this is a closed-form construction, not the first solution; see --method.");
    }
    if (options.method == Method::random) {
      options.seed = arguments_.seed ? *arguments_.seed : std::random_device()();
      if (!arguments_.seed) remark(fmt::format("--seed {} gives this board again.", options.seed));
    }
    return options;
  }

  struct Reasons {
    std::optional<EmptyLine> line;
    std::optional<std::vector<Square>> culprits;
    bool has_waited = false;
  };

  /// Calls `before_waiting` if the search for pins to blame is going to take a while. A line without a square
  /// is reason enough not to wait.
  Reasons find_reasons(const Board& problem, Seconds spent, const std::function<void()>& before_waiting) {
    Reasons reasons{find_empty_line(problem)};
    if (!problem.queens.empty()) {
      const Seconds limit = arguments_.time_limit ? *arguments_.time_limit - spent : default_time_to_blame;
      reasons.culprits = blame(problem, {interrupts_.token(), std::min(glance, limit)});
      reasons.has_waited = !reasons.culprits && !reasons.line && limit > glance;
      if (reasons.has_waited) {
        before_waiting();
        flush_output();
        working_.say("Looking for pins to blame, for up to " + describe_duration(limit.count()));
        reasons.culprits = blame(problem, {interrupts_.token(), limit - glance});
      }
    }
    has_named_squares_ =
        has_named_squares_ || reasons.line || (reasons.culprits && !reasons.culprits->empty());
    return reasons;
  }

  void explain(const std::string& verdict, const Board& problem, Seconds spent) {
    if (is_empty(problem)) return print_line(fmt::format("{} for {} queens", verdict, problem.size));
    if (const std::optional<std::string> clash = describe_clash(problem)) {
      has_named_squares_ = true;
      return print_line(verdict + *clash);
    }
    const auto [line, culprits, has_waited] = find_reasons(problem, spent, [&] { print_line(verdict); });
    const std::string blamed = describe_blame(culprits, problem);
    if (has_waited) return remark(verdict + blamed);
    if (!line) return print_line(verdict + blamed);
    print_line(fmt::format("{}: {} {} has no square left{}", verdict, name_of(line->kind), line->index,
                           !culprits || blamed.empty() ? ""
                           : blamed[0] == ':'          ? ";" + blamed.substr(1)
                                                       : blamed));
  }

  void print_json(const Board& problem, const SolveOptions& options, const SolveResult& result,
                  Seconds spent) {
    constexpr std::array outcome_names = {"solved", "no solution", "time limit"};
    print(fmt::format(R"({{"n":{},"outcome":"{}","method":"{}","seconds":{:.6f})", problem.size,
                      outcome_names[static_cast<int>(result.outcome)],
                      method_names[static_cast<int>(options.method)], spent.count()));
    if (options.method == Method::random) print(fmt::format(R"(,"seed":"{}")", options.seed));
    if (result.outcome == Outcome::impossible) {
      const Reasons reasons = find_reasons(problem, spent, [] {});
      if (const auto& line = reasons.line)
        print(fmt::format(R"(,"empty_{}":{})", name_of(line->kind), line->index));
      if (reasons.culprits) print(R"(,"blame":)" + json_squares(*reasons.culprits));
    }
    print(R"(,"solution":)");
    result.outcome == Outcome::solved ? print_json_list(result.solution) : print("null");
    print_line("}");
  }

  const SolveArguments& arguments_;
  BoardPrinter printer_;
  bool several_;
  bool has_named_squares_ = false;
  InterruptWatch interrupts_;
  Working working_{"Solving"};
};

ExitStatus run_solve(const SolveArguments& arguments) {
  if (arguments.seed && arguments.method.value_or(Method::random) != Method::random) {
    throw InputError("--seed only affects --method random; leave one of them out");
  }
  refuse_json_with_format(arguments.json, arguments.format);
  std::vector<Board> problems;
  const Spelling spelling =
      arguments.problem.for_each_board([&](Board board) { problems.push_back(std::move(board)); });
  SolveRun solver(arguments, problems.size() > 1);
  ExitStatus worst = ExitStatus::yes;
  for (std::size_t i = 0; i < problems.size() && worst != ExitStatus::interrupted; ++i) {
    worst = std::max(worst, solver.run(problems[i], i + 1));
  }
  if (solver.has_named_squares()) spelling.remark_on_numbering();
  return worst;
}

}  // namespace

Command solve_command() {
  const auto arguments = std::make_shared<SolveArguments>();
  std::vector<Option> options = arguments->problem.options();
  options.push_back({.name = "--method",
                     .value_name = "METHOD",
                     .help = "Which solution (default: first on an empty board of up to 32, else any)",
                     .accept =
                         [arguments](const std::string& name) {
                           arguments->method = static_cast<Method>(std::ranges::find(method_names, name) -
                                                                   method_names.begin());
                         },
                     .choices = {method_names.begin(), method_names.end()}});
  options.push_back(number_option("--seed", "S", "Fix the random solution; implies --method random",
                                  arguments->seed, 0, UINT64_MAX));
  options.push_back(time_limit_option(arguments->time_limit));
  options.push_back(format_option(arguments->format));
  options.push_back(flag("--json", "Print the answer as JSON", arguments->json));
  return {.name = "solve",
          .summary = "Print one solution",
          .options = options,
          .examples = {{"queens solve 8 --queen b4 --queen d5", "complete a board"},
                       {"queens solve 1000000 --seed 7", "a random solution for a million queens"},
                       {"queens solve board.txt --time-limit 60", "complete a board from a file"}},
          .run = [arguments] { return run_solve(*arguments); }};
}

}  // namespace queens::app
