#include "judge/boards_seen.hpp"

#include <fmt/format.h>

#include "board/geometry.hpp"
#include "board/symmetry.hpp"
#include "queens/solve.hpp"
#include "recording/thresholds.hpp"
#include "words/faults.hpp"

namespace queens::homework {
namespace {

std::u16string key_of(const Solution& solution) { return {solution.begin(), solution.end()}; }

Solution columns_of(const Board& solved) {
  Solution solution;
  solution.reserve(solved.queens.size());
  for (const Square queen : solved.queens) solution.push_back(queen.column);
  return solution;
}

}  // namespace

void BoardsSeen::add(PrintedBoard printed) {
  Board board{printed.board.size, std::move(printed.board.queens)};
  line_ = printed.line;
  const CheckReport report = check(board, threshold::attacks_examined);
  if (board.size != task_.problem.size) {
    has_strays_ = has_strays_ || !report.is_solution();
    are_sizes_plain_ =
        are_sizes_plain_ && (report.is_solution() || std::abs(board.size - task_.problem.size) == 1);
    return note(other_size_, [&] { return with_commas(board.size); });
  }
  if (++boards_ == 1) {
    first_ = board;
    names_ = {board.size, printed.labels};
  }
  are_all_alike_ = are_all_alike_ && board == first_;
  const std::uint64_t solutions_before = solutions_;
  report.is_solution() ? add_solution(board) : add_faults(board, report);
  ends_with_solution_ = solutions_ > solutions_before;
  if (ends_with_solution_) return;
  full_failures_ += std::ssize(board.queens) >= board.size ? 1 : 0;
  if (failures_.size() < threshold::failures_kept) failures_.push_back(std::move(board));
}

void BoardsSeen::add_faults(const Board& board, const CheckReport& report) {
  for (const auto& [first, second, line] : report.attacks.examples) {
    ++attacks_by_line_[line];
    has_attack_from_next_row_ = has_attack_from_next_row_ || std::abs(first.row - second.row) == 1 ||
                                std::abs(first.column - second.column) == 1;
  }
  if (report.attacks.total > 0) {
    return note(attacks_, [&] {
      const Attack& attack = report.attacks.examples[0];
      return fmt::format("the queens on {} and {} share a {}", names_.brief(attack.first),
                         names_.brief(attack.second), name_of(attack.line));
    });
  }
  lacks_only_last_row_ = lacks_only_last_row_ && report.empty_rows.examples == std::vector{board.size - 1};
  note(empty_rows_, [&] {
    return board.queens.empty() ? "there is no queen at all"
                                : "there is no queen in " + names_.row(report.empty_rows.examples[0]);
  });
}

void BoardsSeen::add_solution(const Board& board) {
  const Board& problem = task_.problem;
  Solution solution = columns_of(board);
  if (!is_empty(problem))
    would_fit_transposed_ =
        would_fit_transposed_ && completes(transformed(solution, Symmetry::transpose), problem);
  if (!is_empty(problem) && !completes(solution, problem)) {
    return note(breaks_problem_, [&] {
      for (const Square pin : problem.queens) {
        if (solution[pin.row] != pin.column)
          return "the pinned queen on " + names_.brief(pin) + " is missing";
      }
      const Square queen =
          check({board.size, board.queens, problem.blocked, problem.excluded}, 1).forbidden.examples.at(0);
      return "the queen on " + names_.brief(queen) + " is on a blocked square";
    });
  }
  ++solutions_;
  if (task_.expect == Expect::unique) solution = images(solution).front();
  const auto [earlier, is_new] = number_of_solution_.emplace(key_of(solution), boards_);
  if (!is_new) note(repeats_, [number = earlier->second] { return with_commas(number); });
}

std::string BoardsSeen::example(const Sighting& sighting) const {
  return boards_ == 1 ? sighting.words
                      : fmt::format("on board {}, {}", with_commas(sighting.first), sighting.words);
}

std::string BoardsSeen::share(const Sighting& sighting) const {
  if (boards_ == 1) return "The board is";
  if (sighting.boards == 2 && boards_ == 2) return "Both boards are";
  if (sighting.boards == boards_) return fmt::format("All {} boards are", with_commas(boards_));
  return fmt::format("{} of the {} boards {}", with_commas(sighting.boards), with_commas(boards_),
                     sighting.boards == 1 ? "is" : "are");
}

Ruling BoardsSeen::describe_attacks() const {
  std::uint64_t total = 0;
  for (const auto& [line, attacks] : attacks_by_line_) total += attacks;
  const Line line = attacks_by_line_.begin()->first;
  const bool is_pattern = total >= threshold::attacks_for_a_pattern;
  const Fault fault =
      attacks_by_line_.size() == 1 && line >= Line::falling_diagonal ? Fault::one_diagonal : Fault::attacks;
  if (attacks_by_line_.size() == 1 && (is_pattern || boards_ == 1) && total > 1) {
    return {fault,
            fmt::format("Every attack is on a {}, so that test is probably missing: {}.", name_of(line),
                        example(attacks_)),
            attacks_.line};
  }
  const std::string_view cause =
      !is_pattern ? ""
      : !has_attack_from_next_row_
          ? ", and no attack is from the next row, so probably only that row is tested"
      : line >= Line::falling_diagonal
          ? ", and every attack is on a diagonal, so those tests are probably missing"
          : "";
  return {Fault::attacks, fmt::format("{} wrong{}: {}.", share(attacks_), cause, example(attacks_)),
          attacks_.line};
}

std::optional<Ruling> BoardsSeen::missing_fault() const {
  const auto total =
      static_cast<std::uint64_t>(task_.expect == Expect::unique ? *task_.classes : *task_.total);
  if (different() == total) return std::nullopt;
  Solutions all(task_.problem, task_.expect == Expect::unique);
  Solution missing = all.next().value();
  while (number_of_solution_.contains(key_of(missing))) missing = all.next().value();
  std::string list;
  for (int row = 0; row < names_.size; ++row)
    list += (row == 0 ? "" : " ") + (names_.labels == Labels::chess ? names_.brief({row, missing[row]})
                                                                    : names_.column_label(missing[row]));
  const std::uint64_t absent = total - number_of_solution_.size();
  return Ruling{Fault::missing,
                fmt::format("{} missing, of {}{}; {} is {}.", counted(absent, "solution is", "solutions are"),
                            with_commas(total),
                            boards_ == 1 ? ", so the search probably stops at the first that it finds" : "",
                            absent == 1 ? "it" : "the first", list)};
}

std::string BoardsSeen::describe_other_sizes() const {
  return fmt::format("It prints {} for {} queens, not {}", counted(other_size_.boards, "board"),
                     other_size_.words, with_commas(task_.problem.size));
}

std::optional<Ruling> BoardsSeen::size_fault() const {
  if (boards_ > 0 || !has_other_sizes() || !are_sizes_plain_) return std::nullopt;
  return Ruling{Fault::wrong_size, describe_other_sizes() + ".", other_size_.line};
}

std::optional<Ruling> BoardsSeen::board_fault() const {
  if (are_all_alike_ && boards_ > 1 && solutions_ == 0 && breaks_problem_.boards == 0) {
    return Ruling{
        Fault::all_alike,
        fmt::format("All {} boards are identical and {}, so the list was probably saved without a copy.",
                    with_commas(boards_), first_.queens.empty() ? "empty" : "wrong"),
        line_};
  }
  if (attacks_.boards > 0) return describe_attacks();
  if (empty_rows_.boards > 0) {
    const bool stops_early = lacks_only_last_row_ && empty_rows_.boards == boards_;
    return Ruling{Fault::empty_rows,
                  fmt::format("{} incomplete{}: {}.", share(empty_rows_),
                              stops_early ? ", so a loop or the search probably stops one row early" : "",
                              example(empty_rows_)),
                  empty_rows_.line};
  }
  if (breaks_problem_.boards == 0) return std::nullopt;
  return Ruling{Fault::breaks_problem,
                fmt::format("{} not for this problem{}: {}.", share(breaks_problem_),
                            would_fit_transposed_ ? " unless rows and columns are swapped" : "",
                            example(breaks_problem_)),
                breaks_problem_.line};
}

std::optional<Ruling> BoardsSeen::repeat_fault() const {
  if (repeats_.boards == 0) return std::nullopt;
  if (are_all_alike_) {
    return Ruling{
        Fault::all_alike,
        fmt::format("It prints one solution {} times: all the boards are the same.", with_commas(boards_)),
        repeats_.line};
  }
  return Ruling{Fault::repeats,
                fmt::format("Only {} of the {} boards differ{}: board {} repeats board {}.",
                            with_commas(different()), with_commas(boards_),
                            task_.expect == Expect::unique ? " by more than a turn or a flip" : "",
                            with_commas(repeats_.first), repeats_.words),
                repeats_.line};
}

}  // namespace queens::homework
