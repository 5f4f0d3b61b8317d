#include "store/same_job.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace queens::store {
namespace {

std::string describe(const std::vector<Square>& squares, std::string_view what) {
  if (squares.size() > squares_described) return fmt::format("{} {}s", squares.size(), what);
  std::string text = fmt::format(fmt::runtime(squares.size() == 1 ? "a {} at" : "{}s at"), what);
  for (const Square square : squares) text += fmt::format(" {},{}", square.row, square.column);
  return text;
}

}  // namespace

std::string describe(const Board& problem) {
  std::vector<std::string> extras;
  if (!problem.queens.empty()) extras.push_back(describe(problem.queens, "queen"));
  if (!problem.blocked.empty()) extras.push_back(describe(problem.blocked, "blocked square"));
  if (const std::size_t excluded = problem.excluded.size(); excluded > 0) {
    extras.push_back(fmt::format("{} excluded diagonal{}", excluded, excluded == 1 ? "" : "s"));
  }
  return fmt::format("n = {}{}{}", problem.size, extras.empty() ? "" : " with ", fmt::join(extras, " and "));
}

std::string describe_numbering(const Job& job) {
  std::string text = job.fingerprint;
  if (job.memory_per_thread > 0) text += fmt::format(" (up to {} MB a thread)", job.memory_per_thread >> 20);
  return text;
}

void require_same_units(const Job& job, const std::string& source, const Job& wanted) {
  if (job.problem != wanted.problem) {
    const std::string found = describe(job.problem);
    const std::string expected = describe(wanted.problem);
    throw InputError(
        fmt::format("'{}' holds the count for {}, not for {}; each problem needs a file of its own", source,
                    found, found == expected ? "the same squares" : expected));
  }
  if (job.fingerprint != wanted.fingerprint ||
      job.layout.tiers().back().units.end() != wanted.layout.tiers().back().units.end()) {
    throw InputError(fmt::format(
        "'{}' numbers its units as {}, not as {}; use the numbering and the version of queens that began it",
        source, describe_numbering(job), describe_numbering(wanted)));
  }
}

}  // namespace queens::store
