// What is worth remembering of an output's boards, and the sentences about their faults.
#pragma once

#include <map>
#include <unordered_map>

#include "judge/judge.hpp"
#include "queens/check.hpp"

namespace queens::homework {

class BoardsSeen {
 public:
  explicit BoardsSeen(const Task& task) : task_(task) {}

  /// Only its size and its queens count. Squares are named to the student as the first board names them.
  void add(PrintedBoard printed);

  // These are about the boards of the size that was set.
  std::uint64_t count() const { return boards_; }
  std::uint64_t solutions() const { return solutions_; }
  std::size_t different() const { return number_of_solution_.size(); }
  std::uint64_t failures() const { return boards_ - solutions_; }
  /// Those that have a queen for each row.
  std::uint64_t full_failures() const { return full_failures_; }
  const std::vector<Board>& first_failures() const { return failures_; }
  bool are_all_alike() const { return are_all_alike_; }
  bool ends_with_solution() const { return ends_with_solution_; }
  bool fails_only_by_starting_empty() const { return failures() == 1 && first_.queens.empty(); }
  int last_line() const { return line_; }

  bool has_other_sizes() const { return other_size_.boards > 0; }
  /// Boards of another size that are not solutions of it may be anything, such as an array of flags.
  bool has_strays() const { return has_strays_; }
  std::string describe_other_sizes() const;

  // Each is nothing unless the boards have that fault.
  std::optional<Ruling> size_fault() const;
  std::optional<Ruling> board_fault() const;
  std::optional<Ruling> repeat_fault() const;
  std::optional<Ruling> missing_fault() const;

 private:
  /// How many boards have a fault, and the first of them.
  struct Sighting {
    std::uint64_t boards = 0;
    std::uint64_t first = 0;
    int line = 0;
    std::string words;
  };
  /// `words` is called only for the first.
  template <class Words>
  void note(Sighting& sighting, Words words) {
    if (sighting.boards++ > 0) return;
    sighting.first = boards_;
    sighting.line = line_;
    sighting.words = words();
  }

  void add_faults(const Board& board, const CheckReport& report);
  void add_solution(const Board& board);
  std::string example(const Sighting& sighting) const;
  std::string share(const Sighting& sighting) const;
  Ruling describe_attacks() const;

  const Task& task_;
  Names names_;
  std::uint64_t boards_ = 0;
  std::uint64_t solutions_ = 0;
  std::uint64_t full_failures_ = 0;
  std::vector<Board> failures_;
  int line_ = 0;
  bool ends_with_solution_ = false;
  bool has_strays_ = false;
  bool are_sizes_plain_ = true;  ///< Each board of another size solves that, or is a row off.
  Board first_;
  bool are_all_alike_ = true;
  Sighting other_size_, attacks_, empty_rows_, breaks_problem_, repeats_;
  std::map<Line, std::uint64_t> attacks_by_line_;
  bool has_attack_from_next_row_ = false;
  bool lacks_only_last_row_ = true;
  bool would_fit_transposed_ = true;
  std::unordered_map<std::u16string, std::uint64_t> number_of_solution_;
};

}  // namespace queens::homework
