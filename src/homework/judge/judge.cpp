#include "judge/judge.hpp"

#include <fmt/format.h>

#include <utility>

#include "board/geometry.hpp"
#include "count/published.hpp"
#include "judge/boards_seen.hpp"
#include "notation/text.hpp"
#include "queens/count.hpp"
#include "recording/thresholds.hpp"

namespace queens::homework {
namespace {

using Applies = std::optional<Ruling>;

std::string in_words(BigCount number) { return with_commas(number.to_string()); }
std::string in_words(const StatedTotal& total) {
  return total.value ? in_words(*total.value) : total.written;
}
Ruling unclear(std::string reason, int line = 0) { return {Fault::not_marked, std::move(reason), line}; }

/// An output, as it was read, beside its task.
struct Case {
  const Task& task;
  const Printout& said;
  const BoardsSeen& boards;
  std::vector<StatedTotal> right_totals = {}, wrong_totals = {};

  bool expects(std::initializer_list<Expect> kinds) const {
    return std::ranges::count(kinds, task.expect) > 0;
  }
  /// Whether it may show its working, as long as its answer is right.
  bool is_open() const { return expects({Expect::any, Expect::count}); }
  bool has_total() const { return !right_totals.empty() && wrong_totals.empty(); }
  bool is_read_whole() const { return said.unexplained.empty() && !boards.has_strays(); }

  bool is_true(const StatedTotal& total) const {
    if (!total.value) return false;
    if (total.value == task.total) return true;
    const bool may_be_of_classes =
        total.is_of_classes || said.speaks_of_symmetry || expects({Expect::unique});
    // Without a count of its own, a total of classes is only known to be about an eighth of the whole.
    const bool is_of_classes =
        task.classes ? total.value == task.classes : task.total && *total.value * 4 < *task.total;
    return may_be_of_classes && is_of_classes && !expects({Expect::count});
  }

  void sort_totals() {
    const bool may_stop = expects({Expect::one, Expect::last}) || task.stopped_early;
    for (const StatedTotal& total : said.totals) {
      // A number that no word calls a total is a statistic if it stands beside boards, or after a search that
      // stopped before it had so many.
      const bool is_uncounted = task.stopped_early && total.value > task.reached &&
                                (total.role == Role::unknown || !is_true(total));
      if (total.role != Role::named && (is_uncounted || task.problem.size == 1) && total.value != 1) continue;
      if (total.role == Role::unknown && boards.count() > 0 && !is_true(total)) continue;
      // Even alone, "Swaps: 4" may equal a small total by chance.
      const bool is_on_topic =
          total.wording.find("sol") != std::string::npos || total.wording.find("queen") != std::string::npos;
      if (total.role == Role::unknown && !is_on_topic && task.problem.size < threshold::smallest_telling_size)
        continue;
      if (may_stop && boards.different() > 0 && total.value == boards.different() && !is_true(total))
        continue;
      if (is_true(total) || task.total) (is_true(total) ? right_totals : wrong_totals).push_back(total);
    }
    // Beside another total, the number of classes needs no word to say what it is.
    const auto is_of_classes = [&](const StatedTotal& total) {
      return task.classes ? total.value == task.classes : total.is_of_classes;
    };
    if (!right_totals.empty() || !std::ranges::all_of(wrong_totals, is_of_classes))
      std::erase_if(wrong_totals, is_of_classes);
  }

  /// Whether the boards that are no solutions lack only queens, and the answer is whole without them.
  bool shows_steps() const {
    if (boards.full_failures() > 0 || boards.are_all_alike()) return false;
    if (boards.different() == 0) return has_total() && boards.count() != task.total;
    const bool shows_one = boards.different() == 1 && boards.ends_with_solution() && task.reached <= 1;
    return shows_one || boards.fails_only_by_starting_empty() || boards.different() == task.total ||
           boards.different() == task.reached;
  }
};

Applies crashed(const Case& it) {
  if (it.said.crash.empty()) return std::nullopt;
  constexpr std::size_t longest = 140;
  std::string_view line = it.said.crash;
  if (line.starts_with("Exception in thread \"")) line = line.substr(line.find("\" ") + 2);
  std::string shown(line.substr(0, longest));
  std::ranges::replace_if(shown, [](char c) { return c < ' ' || c > '~'; }, '?');
  const bool is_exception = shown.find("xception") != shown.npos || shown.find("rror") != shown.npos;
  const std::uint64_t solutions = it.boards.solutions();
  return Ruling{
      Fault::crash,
      fmt::format("It {} {}: {}.",
                  solutions == 0 ? "ends in" : "prints " + counted(solutions, "solution") + ", then",
                  is_exception ? "an exception" : "a crash", notation::trimmed(shown, " .:"))};
}

Applies printed_nothing(const Case& it) {
  if (!it.said.is_blank) return std::nullopt;
  if (!it.task.is_solvable && it.expects({Expect::all, Expect::unique, Expect::any}))
    return Ruling{Fault::nothing, "It prints nothing, and there is no solution."};
  return Ruling{Fault::no_output, "There is no output."};
}

Applies printed_no_content(const Case& it) {
  if (it.boards.count() > 0 || it.expects({Expect::count})) return std::nullopt;
  if (it.said.shows_address)
    return Ruling{
        Fault::no_board,
        "It prints no board, only the address of one: print the elements, not the array or the object."};
  if (it.said.shows_empty_lists && it.task.is_solvable)
    return Ruling{Fault::all_alike,
                  "It prints no board, only empty lists, so the list was probably saved without a copy."};
  return std::nullopt;
}

Applies wrong_size(const Case& it) {
  if (!it.said.unexplained.empty() || (it.is_open() && !it.right_totals.empty())) return std::nullopt;
  return it.expects({Expect::count}) ? std::nullopt : it.boards.size_fault();
}

Applies wrong_board(const Case& it) {
  if (!it.is_read_whole() || it.shows_steps() || (it.expects({Expect::count}) && !it.has_total()))
    return std::nullopt;
  const BoardsSeen& boards = it.boards;
  // Then the wrong boards may be ones that it shows itself turning down.
  const bool is_answered = (it.has_total() && boards.count() != it.task.total) ||
                           (boards.solutions() == 1 && boards.ends_with_solution() && it.task.reached <= 1 &&
                            it.expects({Expect::one, Expect::any}));
  const bool may_be_trace = it.is_open() && boards.solutions() > 0 &&
                            boards.full_failures() < boards.failures() && boards.count() != it.task.total;
  // Where no solution exists, it may show how many queens do fit.
  const bool shows_its_best =
      it.expects({Expect::any}) && !it.task.is_solvable && boards.full_failures() == 0;
  return is_answered || may_be_trace || shows_its_best ? std::nullopt : boards.board_fault();
}

Applies repeated_or_missing(const Case& it) {
  const BoardsSeen& boards = it.boards;
  if (!it.is_read_whole() || boards.solutions() == 0) return std::nullopt;
  if (it.expects({Expect::all, Expect::unique})) {
    if (const Applies repeats = boards.repeat_fault()) return repeats;
    return boards.missing_fault();
  }
  // It printed a board for each solution, so they should all differ.
  const bool is_one_each =
      boards.solutions() == it.task.reached || (it.has_total() && boards.solutions() == it.task.total);
  return is_one_each ? boards.repeat_fault() : std::nullopt;
}

Applies wrong_total(const Case& it) {
  if (it.wrong_totals.empty()) return std::nullopt;
  const StatedTotal& stated = it.wrong_totals.back();
  const std::string truth = in_words(it.expects({Expect::unique}) ? *it.task.classes : *it.task.total);
  if (!it.right_totals.empty()) {
    const StatedTotal& other = it.right_totals.back();
    const bool takes_it_back =
        other.wording == stated.wording && other.line < stated.line && stated.role == Role::named;
    if (!takes_it_back)
      return unclear(
          fmt::format("It states both {} and {}; print just one total.", in_words(other), in_words(stated)),
          stated.line);
  }
  const bool shows_few =
      it.boards.count() > 0 && it.boards.solutions() != it.task.total && !it.expects({Expect::count});
  const bool has_truth_elsewhere =
      std::ranges::count(it.said.outranked, *it.task.total) > 0 && it.boards.count() == 0;
  if (stated.role == Role::unknown || has_truth_elsewhere ||
      (stated.role == Role::bare && (shows_few || !it.is_read_whole() || it.wrong_totals.size() > 1)) ||
      (stated.value == it.task.classes && it.expects({Expect::any}) && stated.value != it.task.reached))
    return unclear(
        fmt::format("It prints {}, which is not the total, {}; say in words what that number counts.",
                    in_words(stated), truth),
        stated.line);
  const bool has_all = it.boards.different() == it.task.total && it.boards.different() > 1;
  return Ruling{
      Fault::wrong_total,
      has_all ? fmt::format("It prints all {} solutions, but states a total of {}.", truth, in_words(stated))
              : fmt::format("It states a total of {}, but the right total is {}.", in_words(stated), truth),
      stated.line};
}

Applies unexplained(const Case& it) {
  // A total stands by itself, if no board does beside it.
  if (it.is_open() && it.has_total() && it.boards.count() == 0) return std::nullopt;
  if (!it.said.unexplained.empty()) {
    if (it.expects({Expect::last}) && it.said.unexplained_line < it.boards.last_line()) return std::nullopt;
    return unclear(fmt::format("The output cannot be read as boards: {}.", it.said.unexplained),
                   it.said.unexplained_line);
  }
  if (it.boards.has_strays() || (it.boards.has_other_sizes() && !it.is_open()))
    return unclear(it.boards.describe_other_sizes() + "; print only boards of the size that was set.");
  return std::nullopt;
}

Applies working_among_answers(const Case& it) {
  if (it.boards.failures() == 0 || (it.is_open() && it.shows_steps()) ||
      (it.expects({Expect::count}) && !it.has_total()))
    return std::nullopt;
  const Ruling fault = it.boards.board_fault().value();
  return unclear(fault.reason + " That may be working and not an answer; print only the answer.", fault.line);
}

Applies few_left_out(const Case& it) {
  const std::size_t shown = it.boards.different();
  const bool has_all = it.has_total() && it.task.total < UINT32_MAX;
  const std::size_t meant = has_all ? static_cast<std::uint64_t>(*it.task.total) : it.task.reached;
  if (!it.is_open() || shown >= meant || (meant - shown) * threshold::one_left_out_in >= meant)
    return std::nullopt;
  return unclear(fmt::format("It finds {} and prints only {}; print all of them, or a few.",
                             counted(meant, "solution"), with_commas(shown)));
}

Applies takes_its_solution_back(const Case& it) {
  if (it.boards.solutions() != 1 || !it.said.denies || it.said.denial_line <= it.boards.last_line() ||
      it.has_total())
    return std::nullopt;
  return unclear("It prints a solution, and then says that it found none.", it.said.denial_line);
}

Applies right_boards(const Case& it) {
  const std::size_t shown = it.boards.different();
  if (shown == 0 || it.expects({Expect::count})) return std::nullopt;
  if (it.expects({Expect::last})) return Ruling{Fault::nothing, "Its last board is a solution."};
  const std::string_view kind = it.expects({Expect::unique}) ? "unique " : "";
  const bool is_all = shown == (it.expects({Expect::unique}) ? it.task.classes : it.task.total);
  const std::string boards =
      shown == 1 ? "a solution"
                 : fmt::format("{}{} {}solutions", is_all ? "all " : "", with_commas(shown), kind);
  return Ruling{Fault::nothing, fmt::format("It prints {}{}.", boards,
                                            it.has_total() && it.is_open() ? ", and the right total" : "")};
}

Applies right_total(const Case& it) {
  if (!it.has_total() || (!it.is_open() && it.task.is_solvable)) return std::nullopt;
  return Ruling{Fault::nothing,
                fmt::format("It states the right total, {}.", in_words(it.right_totals.front()))};
}

Applies said_whether_solvable(const Case& it) {
  if (it.said.denies && it.boards.solutions() == 0) {
    if (!it.task.is_solvable)
      return Ruling{Fault::nothing, "It says that there is no solution, which is right."};
    return Ruling{Fault::missing, "It says that there is no solution, but there is."};
  }
  if (!it.expects({Expect::any})) return std::nullopt;
  if (!it.task.is_solvable && it.said.sentences == 0)
    return Ruling{Fault::nothing, "It prints no solution, and there is none."};
  const bool is_plain_yes =
      it.said.affirms && it.said.sentences == 1 && it.said.totals.empty() && it.task.reached > 0;
  if (is_plain_yes || (it.task.problem.size == 1 && it.said.sentences > 0))
    return Ruling{Fault::nothing, "It says that there is a solution, and it found one."};
  return std::nullopt;
}

Applies no_answer(const Case& it) {
  if (it.is_open() && !it.said.totals.empty())
    return unclear(
        fmt::format("It prints {}; say in words what that number counts.", in_words(it.said.totals.back())));
  if (it.expects({Expect::count}))
    return Ruling{Fault::wrong_total,
                  fmt::format("It states no total for {}.", counted(it.task.problem.size, "queen"))};
  const bool may_hide_a_drawing = std::cmp_greater(it.said.sentences, it.task.problem.size);
  if (it.has_total() && !may_hide_a_drawing)
    return Ruling{Fault::no_board,
                  fmt::format("It prints no board, only the number {}.", in_words(it.right_totals[0]))};
  if (it.said.sentences == 0) return Ruling{Fault::no_board, "It prints no answer."};
  return unclear(
      "It prints no answer that can be read; write each board as a list such as 1 3 0 2, or as a grid of Q "
      "and dots.");
}

struct JudgeRule {
  std::string_view name;
  Applies (*apply)(const Case&);
};

/// The first that applies decides. What is surely wrong comes first, with the fault that a student should
/// mend first; then what is unclear; and only what is left can be right.
constexpr std::array<JudgeRule, 15> judge_rules{{
    {"crashed", crashed},
    {"printed-nothing", printed_nothing},
    {"printed-no-content", printed_no_content},
    {"wrong-size", wrong_size},
    {"wrong-board", wrong_board},
    {"repeated-or-missing", repeated_or_missing},
    {"wrong-total", wrong_total},
    {"unexplained", unexplained},
    {"working-among-answers", working_among_answers},
    {"few-left-out", few_left_out},
    {"takes-its-solution-back", takes_its_solution_back},
    {"right-boards", right_boards},
    {"right-total", right_total},
    {"said-whether-solvable", said_whether_solvable},
    {"no-answer", no_answer},
}};

}  // namespace

Task with_known_totals(Task task) {
  const bool is_small = task.problem.size <= threshold::largest_counted;
  const bool is_classic = is_empty(task.problem);
  if (!task.total && is_small) task.total = count(task.problem, {.threads = 1});
  if (!task.total && is_classic) task.total = counting::published_count(task.problem.size);
  if (!task.classes && is_small && is_classic)
    task.classes = count(task.problem, {.unique = true, .threads = 1});
  if (task.total) task.is_solvable = *task.total > 0;
  return task;
}

Judgement judge(const Task& task, std::string_view output) {
  BoardsSeen boards(task);
  std::optional<PrintedBoard> last;
  Printout said;
  try {
    said = read_printout(output, task.problem.size, task.reading, [&](PrintedBoard board) {
      if (task.expect != Expect::last) return boards.add(std::move(board));
      last = std::move(board);
    });
  } catch (const InputError&) {
    return {{Fault::unreadable,
             "The output is not text; hand in what the program prints, as a plain text file."}};
  }
  if (last) boards.add(std::move(*last));
  Case it{task, said, boards};
  it.sort_totals();
  const std::vector<StatedTotal>& totals = it.has_total() ? it.right_totals : it.wrong_totals;
  for (const JudgeRule& rule : judge_rules) {
    if (const Applies ruling = rule.apply(it)) {
      return {*ruling,
              rule.name,
              boards.different(),
              totals.empty() ? std::nullopt : totals.back().value,
              boards.first_failures(),
              said.speaks_of_symmetry};
    }
  }
  throw std::logic_error("the last rule always applies");
}

}  // namespace queens::homework
