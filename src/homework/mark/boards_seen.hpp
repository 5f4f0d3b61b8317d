// What is worth remembering of a submission's boards, and the sentences about their faults.
#pragma once

#include <map>
#include <unordered_map>

#include "mark/assignment.hpp"
#include "queens/check.hpp"
#include "words/names.hpp"

namespace queens::mark {

class BoardsSeen {
 public:
  explicit BoardsSeen(const Assignment& assignment) : assignment_(assignment) {}

  /// Only its size and its queens count. Squares are named to the student by the first board's `labels`.
  void add(Board board, Labels labels);

  std::uint64_t boards() const { return boards_; }
  std::uint64_t solutions() const { return solutions_; }

  /// The first thing to mend, if the boards are not what was asked for. There must be some.
  std::optional<Mark> fault() const;

 private:
  /// How many boards have a fault, and the first of them.
  struct Sighting {
    std::uint64_t boards = 0;
    std::uint64_t first = 0;
    std::string words;
  };
  /// `words` is called only for the first.
  template <class Words>
  void note(Sighting& sighting, Words words) {
    if (sighting.boards++ > 0) return;
    sighting.first = boards_;
    sighting.words = words();
  }

  void add_faults(const Board& board, const CheckReport& report);
  void add_solution(const Board& board);
  std::string example(const Sighting& sighting) const;
  std::string share(const Sighting& sighting) const;
  Mark describe_attacks() const;
  Mark describe_missing() const;

  const Assignment& assignment_;
  Names names_;
  std::uint64_t boards_ = 0;
  std::uint64_t solutions_ = 0;
  Board first_;
  bool are_all_alike_ = true;
  Sighting wrong_size_, attacks_, empty_rows_, breaks_problem_, repeats_;
  std::map<Line, std::uint64_t> attacks_by_line_;
  bool has_attack_from_next_row_ = false;
  bool lacks_only_last_row_ = true;
  bool would_fit_transposed_ = true;
  std::unordered_map<std::u16string, std::uint64_t> number_of_solution_;
};

}  // namespace queens::mark
