// A recording's calls, as a reader of the program would ask about them.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "recording/history.hpp"
#include "recording/search.hpp"

namespace queens::homework {

/// The steps from `from` up to, but without, `to`.
struct Stretch {
  Index from = 0;
  Index to = 0;

  bool holds(Index step) const { return from <= step && step < to; }
};

class Calls {
 public:
  Calls(const Recording& run, const Search& its_search);

  const Recording& recording;
  const Search& search;
  const History history;
  /// The calls of the function that searches by calling itself, or would if it got so far.
  std::vector<Index> searching;

  const Frame& operator[](Index frame) const { return recording.frames[frame]; }
  bool searches(Index frame) const { return depth(frame) > 0; }
  /// For a call of the search, how many are open with it. Otherwise 0.
  int depth(Index frame) const { return depth_[frame]; }
  /// The first and the last call of the search that are open around this one; or `none`.
  Index outermost(Index frame) const;
  Index innermost(Index frame) const;
  Stretch stretch(Index frame) const;
  /// Those that begin within the stretch, in order.
  std::vector<Index> made_in(Stretch stretch) const;
  std::vector<Index> made_by(Index frame) const;
  /// The last call of the search that it made; or `none`.
  Index last_deeper(Index frame) const;
  /// The lines that the call itself runs there, as steps.
  std::vector<Index> steps_of(Index frame, Stretch stretch) const;
  /// Its function never prints, searches, or changes the board or its callers' lists.
  bool only_looks(Index frame) const { return !acts_[(*this)[frame].function]; }

  int line(Index step) const { return recording.steps[step].line; }
  int calling_line(Index frame) const { return recording.acting_line((*this)[frame].called); }
  int returning_line(Index frame) const;
  /// The lines with code in the function or loop that begins at this line, going by their indentation.
  std::vector<int> block_under(int first) const;
  std::vector<int> body(Index frame) const { return block_under(line((*this)[frame].called)); }
  /// Whether this is the last line of the call's function, or of the file, and in no loop.
  bool ends_with(Index frame, int last) const;
  /// Whether the line has this name or keyword in it.
  bool mentions(int line, std::string_view word) const;
  bool loops(int line) const { return mentions(line, "for") || mentions(line, "while"); }

  /// The value, if it is a whole number or, with `or_truth`, a truth value.
  std::optional<int> number(Index value, bool or_truth = false) const;

 private:
  Index search_function() const;
  void note_actions();

  std::vector<int> depth_;
  std::vector<bool> acts_;  ///< By function.
};

}  // namespace queens::homework
