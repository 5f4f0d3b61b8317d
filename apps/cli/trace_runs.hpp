// `queens trace --runs`: an experiment with local searches.
#pragma once

#include "common/command.hpp"
#include "lesson/algorithm.hpp"

namespace queens::app {

inline constexpr std::uint64_t most_runs = 100'000'000;

enum class RunsFormat { table, csv, json, svg };

/// Runs each search with that many seeds, from its own on, and prints a row for the search or for `each` run.
/// Throws InputError unless all are local searches.
ExitStatus print_runs(const std::vector<lesson::Search>& searches, std::uint64_t runs, bool each,
                      RunsFormat format);

}  // namespace queens::app
