#include "store/job.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "board/geometry.hpp"
#include "board/version.hpp"

namespace queens::store {
namespace {

std::string describe(const std::vector<Square>& squares, std::string_view what) {
  if (squares.size() > 4) return fmt::format("{} {}s", squares.size(), what);
  std::string text = fmt::format(fmt::runtime(squares.size() == 1 ? "a {} at" : "{}s at"), what);
  for (const Square square : squares) text += fmt::format(" {},{}", square.row, square.column);
  return text;
}

}  // namespace

Job Job::for_plan(Board problem, const counting::Plan& plan) {
  normalise(problem);
  return {std::move(problem), plan.fingerprint(), Layout::for_plan(plan)};
}

std::string describe(const Board& problem) {
  std::vector<std::string> extras;
  if (!problem.queens.empty()) extras.push_back(describe(problem.queens, "queen"));
  if (!problem.blocked.empty()) extras.push_back(describe(problem.blocked, "blocked square"));
  if (const std::size_t excluded = problem.excluded.size(); excluded > 0) {
    extras.push_back(fmt::format("{} excluded diagonal{}", excluded, excluded == 1 ? "" : "s"));
  }
  return fmt::format("n = {}{}{}", problem.size, extras.empty() ? "" : " with ", fmt::join(extras, " and "));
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
    throw InputError(
        fmt::format("'{}' numbers its units as {}, not as {}; use the version of queens that began it",
                    source, job.fingerprint, wanted.fingerprint));
  }
}

void count_batches(const counting::Plan& plan, const Layout& layout, Method method, int threads,
                   const std::stop_token& stop, const BatchSupply& supply) {
  const std::string target = method == Method::fast ? counting::instruction_set() : "plain";
  const auto take = [&]() -> std::optional<counting::UnitRange> {
    if (const std::optional<std::uint64_t> batch = supply.take()) return layout.units(*batch);
    return std::nullopt;
  };
  const auto finish = [&](const counting::CountedRange& counted) {
    supply.finish({layout.batch_holding(counted.units.first), counted.count,
                   static_cast<std::uint64_t>(counted.seconds * 1e6), std::string(program_version()),
                   target});
  };
  counting::run_workers([&] { return method == Method::fast ? plan.fast_counter() : plan.plain_counter(); },
                        threads, stop, {take, finish});
}

}  // namespace queens::store
