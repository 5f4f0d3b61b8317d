// A count cut into batches, and what is known of a batch once it has been counted.
#pragma once

#include <string>

#include "count/layout.hpp"

namespace queens::counting {

/// All that gives a batch's number its meaning.
struct Job {
  Board problem;  ///< Sorted and without repeats, so that equal problems compare equal.
  std::string fingerprint;
  Layout layout;
  std::uint64_t memory_per_thread = 0;  ///< In bytes; 0 if little, or not known.

  static Job for_plan(Board problem, const Plan& plan);
};

enum class CountMethod { fast, plain };

/// About how many times longer a batch of the job takes by this method than by the fast one.
double slowdown(const Job& job, CountMethod method);

/// Who counted a batch. Batches from format 1 know only the first two.
struct Origin {
  std::string version = {};
  std::string target = {};  ///< The instruction set, or "plain" for the plain method.
  std::string commit = {};
  std::string host = {};
  std::optional<int> rank = {};  ///< Under MPI.

  static Origin here(CountMethod method);
  CountMethod method() const { return target == "plain" ? CountMethod::plain : CountMethod::fast; }
  friend auto operator<=>(const Origin&, const Origin&) = default;
};

struct Batch {
  std::uint64_t number = 0;
  BigCount solutions;
  std::uint64_t microseconds = 0;  ///< On one thread.
  Origin origin = {};
  std::int64_t finished_at = 0;  ///< See `milliseconds_since_1970`; 0 if not known.

  friend bool operator==(const Batch&, const Batch&) = default;
};

std::int64_t milliseconds_since_1970();

}  // namespace queens::counting
