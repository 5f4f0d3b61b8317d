// Marks one output. Of several faults, it names the one that a student should mend first.
#include <fmt/format.h>

#include "mark/assignment.hpp"
#include "mark/boards_seen.hpp"
#include "mark/statements.hpp"
#include "notation/reader.hpp"
#include "notation/text.hpp"

namespace queens::mark {
namespace {

std::string in_words(BigCount number) { return with_commas(number.to_string()); }

/// Returns the error at which reading stopped, if there was a board to stop at.
std::string read_boards_into(BoardsSeen& seen, const Assignment& assignment, std::string_view output) {
  Board last;
  Notation last_notation = Notation::list;
  notation::Reader reader(assignment.reading,
                          [&](Board board) {  // A list and then its drawing are one board, shown twice.
                            const bool is_shown_again = reader.context.last_notation != last_notation &&
                                                        board.size == last.size &&
                                                        board.queens == last.queens && seen.boards() > 0;
                            if (is_shown_again) return;
                            last = board;
                            last_notation = reader.context.last_notation;
                            seen.add(std::move(board), static_cast<Labels>(reader.spelling()));
                          },
                          {.judges = true, .expected_size = assignment.problem.size});
  try {
    reader.read(output);
  } catch (const InputError& error) {
    if (!std::string_view(error.what()).starts_with("no board found")) return error.what();
  }
  return "";
}

Mark describe_crash(const std::string& crash, const BoardsSeen& seen) {
  constexpr std::size_t longest = 140;
  std::string_view line = crash;
  if (line.starts_with("Exception in thread \"")) line = line.substr(line.find("\" ") + 2);
  std::string shown(line.substr(0, longest));
  std::ranges::replace_if(shown, [](char c) { return c < ' ' || c > '~'; }, '?');
  const bool is_exception = shown.find("xception") != std::string::npos ||
                            shown.find("rror") != std::string::npos || shown == "Traceback";
  return {Fault::crash,
          fmt::format("It {} {}: {}.",
                      seen.solutions() == 0 ? "ends in"
                                            : "prints " + counted(seen.solutions(), "solution") + ", then",
                      is_exception ? "an exception" : "a crash", notation::trimmed(shown, " ."))};
}

Mark judge_count(const Assignment& assignment, const Statements& said) {
  // "92 distinct solutions" is all of them, unless another total stands beside it.
  std::optional<BigCount> total = said.total ? said.total : said.unique_total;
  if (!total && said.says_none) total = 0;
  if (!total)
    return {Fault::wrong_total,
            fmt::format("It states no total for {}.", counted(assignment.problem.size, "queen"))};
  if (total == assignment.total)
    return {Fault::none, fmt::format("It states the right total, {}.", in_words(*total))};
  return {Fault::wrong_total,
          fmt::format("It states {}, but the total is {}.", in_words(*total), in_words(assignment.total))};
}

Mark judge_without_boards(const Assignment& assignment, const Statements& said) {
  if (assignment.total == 0 && (said.says_none || said.total == 0))
    return {Fault::none, "It says that there is no solution, which is right."};
  if (assignment.total == 0) return {Fault::no_board, "It does not say that there is no solution."};
  if (said.shows_address)
    return {Fault::no_board,
            "It prints no board, only the address of one: print the elements, not the array or the object."};
  if (said.shows_empty_lists)
    return {Fault::all_alike,
            "It prints no board, only empty lists, so the list was probably saved without a copy."};
  if (said.says_none || said.total == 0)
    return {Fault::missing, "It finds no solution, but there is at least one."};
  if (said.total)
    return {Fault::no_board, fmt::format("It prints no board, only the number {}.", in_words(*said.total))};
  return {Fault::no_board,
          "It prints no board; write each as a list such as 1 3 0 2, or as a grid of Q and dots."};
}

/// For boards that are all that was asked for.
Mark judge_stated_total(const Assignment& assignment, const Statements& said) {
  if (assignment.expect == Expect::one) return {Fault::none, "It prints a solution."};
  const BigCount total = assignment.total;
  const std::string boards = total == 1 ? "the one solution"
                                        : fmt::format("all {} {}solutions", in_words(total),
                                                      assignment.expect == Expect::unique ? "unique " : "");
  // Beside the unique solutions, a plain total may be of them all.
  const bool may_be_of_all = assignment.expect == Expect::unique && said.total > total;
  const std::optional<BigCount> stated = may_be_of_all || !said.total ? said.unique_total : said.total;
  const bool is_of_classes =
      assignment.expect == Expect::all && !said.total && stated && *stated * 4 <= total + 2;
  if (!stated || stated == total || said.unique_total == total || said.may_be_board ||
      (said.totals == total && total > 1) || is_of_classes)
    return {Fault::none, fmt::format("It prints {}.", boards)};
  return {Fault::wrong_total,
          fmt::format("It prints {}, but states a total of {}.", boards, in_words(*stated))};
}

}  // namespace

Mark judge(const Assignment& assignment, std::string_view output) {
  if (notation::made_of(output, std::string_view(" \t\r\n\0\xEF\xBB\xBF\xFF\xFE", 10))) {
    if (assignment.total == 0 && assignment.expect != Expect::count && assignment.expect != Expect::one)
      return {Fault::none, "It prints nothing, and there is no solution."};
    return {Fault::no_output, "There is no output."};
  }
  Statements said;
  try {
    said = find_statements(output, assignment.problem.size);
  } catch (const InputError&) {
    return {Fault::unreadable,
            "The output is not text; hand in what the program prints, as a plain text file."};
  }
  if (assignment.expect == Expect::count && said.crash.empty()) return judge_count(assignment, said);

  BoardsSeen seen(assignment);
  const std::string error = read_boards_into(seen, assignment, output);
  if (!said.crash.empty()) return describe_crash(said.crash, seen);
  if (!error.empty() && !(seen.boards() == 0 && said.shows_address))
    return {Fault::unreadable, fmt::format("The output cannot be read as boards: {}.", error)};
  if (seen.boards() == 0) return judge_without_boards(assignment, said);
  if (const std::optional<Mark> fault = seen.fault()) return *fault;
  return judge_stated_total(assignment, said);
}

}  // namespace queens::mark
