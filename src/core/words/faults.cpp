#include "words/faults.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <array>
#include <vector>

namespace queens {
namespace {

template <class Fault>
std::string and_more(const Faults<Fault>& faults, std::string_view before) {
  const std::uint64_t more = faults.total - faults.examples.size();
  return more == 0 ? "" : fmt::format("{}and {} more", before, more);
}

}  // namespace

std::string_view name_of(Line line) {
  // In the order of Line.
  constexpr std::array<std::string_view, 4> names = {"row", "column", "falling diagonal", "rising diagonal"};
  return names[static_cast<int>(line)];
}

std::string describe_report(const CheckReport& report, const Names& names, const Faults<Square>& lost_pins) {
  if (report.is_solution() && lost_pins.total == 0) return "a solution for " + quantity(names.size, "queen");
  std::vector<std::string> totals;
  std::string details;
  if (report.attacks.total > 0) totals.push_back(quantity(report.attacks.total, "attacking pair"));
  for (const auto& [first, second, line] : report.attacks.examples) {
    details +=
        fmt::format("\n  {} and {} share a {}", names.brief(first), names.brief(second), name_of(line));
  }
  details += and_more(report.attacks, "\n  ");

  if (report.forbidden.total > 0)
    totals.push_back(quantity(report.forbidden.total, "queen") + " where none may be");
  for (const Square queen : report.forbidden.examples) {
    details += fmt::format("\n  {} is on a blocked square or an excluded diagonal", names.brief(queen));
  }
  details += and_more(report.forbidden, "\n  ");

  if (lost_pins.total > 0) totals.push_back(quantity(lost_pins.total, "pin") + " not kept");
  for (const Square pin : lost_pins.examples)
    details += fmt::format("\n  the pinned queen on {} is missing", names.brief(pin));
  details += and_more(lost_pins, "\n  ");

  if (report.empty_rows.total > 0) {
    totals.push_back(quantity(report.empty_rows.total, "empty row"));
    std::vector<std::string> rows;
    rows.reserve(report.empty_rows.examples.size());
    for (const int row : report.empty_rows.examples) rows.push_back(names.row_label(row));
    details += fmt::format("\n  no queen in {} {}{}",
                           noun_for(report.empty_rows.total, names.labels == Labels::chess ? "rank" : "row"),
                           fmt::join(rows, ", "), and_more(report.empty_rows, " "));
  }
  return fmt::format("{}: {}{}", report.is_legal() && lost_pins.total == 0 ? "incomplete" : "not a solution",
                     fmt::join(totals, ", "), details);
}

}  // namespace queens
