#include "diagnosis/answer.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "count/published.hpp"
#include "diagnosis/mistakes.hpp"
#include "queens/count.hpp"
#include "words/phrases.hpp"

namespace queens::homework {
namespace {

using Grade = Answer::Grade;
using Role = PrintedNumber::Role;

constexpr int largest_counted = 13;

/// What a program with input prints before it falls silent for a while.
std::size_t prompt_length(const Recording& recording) {
  constexpr std::size_t silence = 20;
  const std::vector<Step>& steps = recording.steps;
  for (std::size_t step = 0;
       !recording.program.input.empty() && step + silence < std::min<std::size_t>(steps.size(), 300);
       ++step) {
    if (steps[step].printed > 0 && steps[step].printed == steps[step + silence].printed)
      return steps[step].printed;
  }
  return 0;
}

class Judge {
 public:
  Judge(const Recording& recording, const Search& search)
      : recording_(recording),
        search_(search),
        size_(search.size),
        printout_(read_printout(recording.output, size_, prompt_length(recording))),
        reached_(solutions_reached(search)),
        total_(size_ <= largest_counted ? count({size_}, {.threads = 1}) : counting::published_count(size_)) {
    std::set<std::vector<Square>> different;
    for (const PrintedBoard& board : printout_.boards) {
      if (board.is_solution) different.insert(board.queens), ++printed_;
      if (!board.is_solution) answer_.failures.push_back(board);
    }
    answer_.solutions = different.size();
    answer_.offset = recording.output.size();
  }

  Answer judge() {
    if (size_ < 4) return judge_tiny();
    const PrintedNumber* stated = stated_total();
    answer_.has_total = stated != nullptr || has_right_total();
    if (!has_right_total() && stated != nullptr && !counts_what_it_shows(*stated))
      return wrong_total(*stated);
    if (!answer_.failures.empty()) {
      if (const auto verdict = judge_failures()) return *verdict;
    }
    if (has_right_total()) {
      if (!repeats_one_board())
        return right(answer_.solutions > 0 ? shown() + ", and their right number"
                                           : "the right number of solutions");
    }
    return answer_.solutions > 0 ? judge_solutions() : judge_words();
  }

 private:
  Answer with(Grade grade, std::string words) {
    answer_.grade = grade;
    answer_.words = std::move(words);
    return answer_;
  }
  Answer right(const std::string& what) { return with(Grade::right, "It printed " + what + "."); }
  std::string shown() const {
    return answer_.solutions == 1 ? "a solution" : counted(answer_.solutions, "solution");
  }
  std::string truth() const {
    return std::to_string(size_) + " queens have " + (total_ ? with_commas(total_->to_string()) : "some");
  }
  bool is_total(std::uint64_t number) const { return total_ && BigCount{number} == *total_; }

  bool is_unique_total(std::uint64_t number) const {
    // A program that stops at its first solution also has 1 to show for it.
    if (size_ > largest_counted || (number <= 2 && !printout_.speaks_of_symmetry) ||
        BigCount{number} > *total_)
      return false;
    if (!unique_) unique_ = count({size_}, {.unique = true, .threads = 1});
    return BigCount{number} == *unique_;
  }

  bool has_right_total() const {
    return std::ranges::any_of(printout_.numbers, [&](const PrintedNumber& number) {
      const bool may_be_label = number.role == Role::other && stated_total() != nullptr;
      if (may_be_label && number.offset != stated_total()->offset) return false;
      const bool may_be_unique =
          printout_.speaks_of_symmetry || (number.role != Role::other && reached_.count != number.value);
      return is_total(number.value) || (may_be_unique && is_unique_total(number.value));
    });
  }

  /// The number that it gives as the answer, if that is plain.
  const PrintedNumber* stated_total() const {
    const auto& numbers = printout_.numbers;
    if (!total_ || numbers.empty()) return nullptr;
    if (!last_total_)
      last_total_ = std::ranges::find(numbers.rbegin(), numbers.rend(), Role::total, &PrintedNumber::role);
    if (*last_total_ != numbers.rend()) return &**last_total_;
    // A search that stops at a solution has counted nothing, so an unexplained number is something else.
    const bool stopped = reached_.count > 0 && !reached_.searched_on;
    if (numbers.size() > 1 || (stopped && numbers[0].value > reached_.count)) return nullptr;
    if (printout_.boards.empty())
      return numbers[0].role == Role::alone || !printout_.affirms ? numbers.data() : nullptr;
    return numbers[0].role == Role::alone && printout_.boards.size() > 1 ? numbers.data() : nullptr;
  }

  /// As in "Found 3 solutions", from a program that stops when it has three.
  bool counts_what_it_shows(const PrintedNumber& stated) const {
    return stated.value > 0 && stated.value == answer_.solutions && answer_.failures.empty() &&
           reached_.count > 0 && !reached_.searched_on;
  }

  /// It comes from the input, or stands before the search begins.
  bool first_queen_may_be_given() const {
    if (!reached_.share_a_queen) return false;
    return recording_.program.input.size() > 3 ||
           (search_.nodes[1].owner == 0 && search_.nodes.back().owner != 0);
  }

  /// Whether it was after all solutions, and not just the first few.
  bool meant_to_finish() const {
    if (reached_.searched_on || reached_.count < 2 || leaves_to_chance(recording_.program))
      return reached_.searched_on;
    const std::optional<PassedOver> missed = first_solution_missed(recording_, search_);
    return missed && !missed->stopped_first;
  }

  Answer wrong_total(const PrintedNumber& stated) {
    answer_.offset = stated.offset;
    answer_.too_many = BigCount{stated.value} > *total_;
    answer_.too_few = !answer_.too_many && stated.value == reached_.count;
    return with(answer_.too_few && first_queen_may_be_given() ? Grade::unclear : Grade::wrong,
                "It gave " + with_commas(stated.value) + " as the number of solutions, but " + truth() + ".");
  }

  /// Nothing if the boards that are no solutions may well be steps along the way.
  std::optional<Answer> judge_failures() {
    const std::size_t begun = reached_.first == none ? 0 : recording_.steps[reached_.first].printed;
    const auto is_full = [&](const PrintedBoard& board) { return std::ssize(board.queens) >= size_; };
    const auto full = std::ranges::count_if(answer_.failures, is_full);
    if (answer_.solutions > 0) {
      const bool ends_well = printout_.boards.back().is_solution && answer_.solutions == 1;
      if (full == 0 || ends_well || has_right_total()) return std::nullopt;
    } else if (has_right_total() && answer_.failures.back().offset < begun) {
      return std::nullopt;
    }
    const PrintedBoard& first =
        full > 0 ? *std::ranges::find_if(answer_.failures, is_full) : answer_.failures.back();
    answer_.offset = first.offset;
    const std::string fault = first.queens.empty() ? "no queens"
                              : is_full(first)     ? "queens that attack each other"
                                                   : "only " + counted(first.queens.size(), "queen");
    const bool is_trace = answer_.solutions > 0 && std::cmp_less(full, answer_.failures.size());
    const bool only_board = answer_.solutions == 0 && has_right_total() && answer_.failures.size() == 1;
    return with(is_trace || only_board ? Grade::unclear : Grade::wrong,
                "It printed a board with " + fault + ".");
  }

  bool repeats_one_board() const {
    return answer_.solutions == 1 && printed_ > 1 && printed_ == reached_.count;
  }

  Answer judge_solutions() {
    if (repeats_one_board()) {
      answer_.offset = printout_.boards[1].offset;
      return with(Grade::wrong, "It printed the same solution " + with_commas(printed_) + " times.");
    }
    const bool fell_short = total_ && recording_.whole && search_.depth_first &&
                            answer_.solutions == reached_.count && BigCount{reached_.count} < *total_ &&
                            meant_to_finish();
    if (!fell_short || (printout_.speaks_of_symmetry && is_unique_total(answer_.solutions)))
      return right(shown());
    answer_.too_few = true;
    const bool may_be_meant = is_unique_total(answer_.solutions) || first_queen_may_be_given();
    return with(may_be_meant ? Grade::unclear : Grade::wrong,
                "It printed " + shown() + ", but " + truth() + ".");
  }

  Answer judge_words() {
    const std::size_t begun = reached_.first == none ? 0 : recording_.steps[reached_.first].printed;
    const bool is_silent = recording_.output.find_first_not_of(" \t\r\n[](){},", begun) == std::string::npos;
    if (is_silent)
      return with(Grade::wrong,
                  begun == 0 && recording_.output.empty() ? "It printed nothing." : "It printed no answer.");
    if (printout_.denies)
      return with(Grade::wrong, "It printed that there is no solution, but " + truth() + ".");
    if (printout_.affirms && reached_.count > 0 && printout_.numbers.empty() &&
        recording_.output.size() - begun < 80) {
      return right("that there is a solution");
    }
    return with(Grade::unclear, "Its output has no board, and no number of solutions, that could be read.");
  }

  Answer judge_tiny() {
    const bool has_numbers = !printout_.numbers.empty();
    if (has_right_total() || (size_ > 1 && !has_numbers && !printout_.affirms)) {
      return with(Grade::right, size_ == 1 ? "It found the only solution." : "It rightly found no solution.");
    }
    if (size_ == 1 && !printout_.denies && !recording_.output.empty())
      return with(Grade::right, "It found the only solution.");
    const PrintedNumber* stated = stated_total();
    if (stated != nullptr && stated->role == Role::total) return wrong_total(*stated);
    return with(size_ > 1 && printout_.denies ? Grade::right : Grade::unclear,
                size_ > 1 && printout_.denies ? "It rightly found no solution."
                                              : "A board below 4 × 4 shows too little; try a larger one.");
  }

  const Recording& recording_;
  const Search& search_;
  int size_;
  Printout printout_;
  Reached reached_;
  std::optional<BigCount> total_;
  mutable std::optional<BigCount> unique_;
  mutable std::optional<std::vector<PrintedNumber>::const_reverse_iterator> last_total_;
  std::size_t printed_ = 0;
  Answer answer_;
};

}  // namespace

Reached solutions_reached(const Search& search) {
  Reached reached;
  std::set<std::uint64_t> different;
  std::vector<Square> common;
  for (Index index = 1; index < search.nodes.size(); ++index) {
    const Node& node = search.nodes[index];
    if (!search.is_solution(node) || !different.insert(node.hash).second) continue;
    const std::vector<Square> queens = search.queens(index);
    if (different.size() == 1) common = queens, reached.first = node.placed;
    std::erase_if(common, [&](Square queen) { return std::ranges::find(queens, queen) == queens.end(); });
    reached.searched_on = node.removed != none && search.nodes.size() - index > 2;
  }
  reached.count = different.size();
  reached.share_a_queen = !common.empty();
  return reached;
}

Answer judge_answer(const Recording& recording, const Search& search) {
  return Judge(recording, search).judge();
}

}  // namespace queens::homework
