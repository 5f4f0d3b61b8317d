// What a class was asked to do.
#pragma once

#include <optional>
#include <vector>

#include "judge/judge.hpp"
#include "queens/count.hpp"

namespace queens::mark {

using homework::Expect;
using homework::expect_names;
using homework::Task;

struct Test {
  std::string name;
  Task task;
  /// Without it, a program is given the size.
  std::optional<std::string> input = {};
  /// Without any, a program that gives no answer for that size is tried again with the size.
  std::vector<std::string> arguments = {};
  double points = 1;
  double seconds = 10;
  bool is_hidden = false;  ///< A student learns only its name, its points and the kind of fault.
  bool needs_recursion = false;
};

struct Assignment {
  std::string title;
  std::vector<Test> tests;

  double points() const;
};

/// Works out the totals. Nothing if it is stopped. Throws InputError if the task makes no sense or is too
/// large.
std::optional<Task> make_task(Board problem, Expect expect, const ReadOptions& reading,
                              const CountOptions& counting = {});

/// Well above any right answer, however it is drawn.
std::size_t max_output_bytes(const Task& task);

/// Reads TOML, and works out each test's totals. Nothing if it is stopped. Throws InputError, which names the
/// line.
std::optional<Assignment> read_assignment(std::string_view text, const ReadOptions& reading,
                                          const CountOptions& counting = {});

/// An assignment file that explains each key.
std::string_view example_assignment();

}  // namespace queens::mark
