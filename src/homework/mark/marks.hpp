// The marks that a submission gets, and marking a class side by side.
#pragma once

#include <functional>
#include <stop_token>

#include "mark/assignment.hpp"
#include "mark/submission.hpp"

namespace queens::mark {

using homework::Fault;

/// A sentence, and the code that it speaks of.
struct Remark {
  std::string sentence;
  std::string file = {};
  int line = 0;        ///< Within that file; 0 if there is none.
  int first_line = 0;  ///< Of `code`.
  std::vector<std::string> code = {};
};

/// One test's.
struct Mark {
  Fault fault = Fault::nothing;
  std::string reason;  ///< One sentence on the output or the run.
  /// The rest is the debugger's: where the mistake shows, and then what caused it.
  std::string_view verdict = {};
  std::vector<Remark> remarks = {};
  Board board = {0};  ///< At the mistake. Of size 0 if there is none to show.
  std::vector<Square> at_fault = {};

  bool passes() const { return fault == Fault::nothing; }
  bool needs_a_person() const { return fault == Fault::not_marked; }
  /// The reason and the remarks.
  std::string in_full() const;
};

struct Marked {
  std::string file;
  Student student;
  std::vector<Mark> marks;  ///< One for each test.

  /// The test that speaks for all: one that needs a person, or else one that fails, with a diagnosis if
  /// possible.
  std::size_t telling_test() const;
  const Mark& telling_mark() const { return marks[telling_test()]; }
  /// So far, if a test needs a person.
  double score(const Assignment& assignment) const;
};

/// Marks what a program printed. Any bytes get a mark.
Mark judge_output(const Task& task, std::string_view output);
/// The same, for a submission that is an output. Of several files, the best counts.
Mark judge_output(const Task& task, const Submission& submission);

/// Gives one mark for each test. An exception from it leaves that submission alone to a person.
using Marker = std::function<std::vector<Mark>(const Submission&)>;

/// In the order given. If it is stopped, only those that were finished. 0 threads uses every core.
std::vector<Marked> mark_all(const std::vector<Submission>& submissions, std::size_t tests,
                             const Marker& marker, const std::function<void()>& after_each, int threads,
                             const std::stop_token& stop);

}  // namespace queens::mark
