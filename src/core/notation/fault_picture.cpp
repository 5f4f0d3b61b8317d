#include "notation/fault_picture.hpp"

#include <fmt/format.h>

#include "board/geometry.hpp"
#include "notation/writers.hpp"
#include "queens/check.hpp"

namespace queens::notation {

std::string fault_picture(const Board& board, const std::vector<Square>& lost_pins) {
  constexpr std::size_t most_faults_drawn = 1000;
  const CheckReport report = check(board, most_faults_drawn);
  std::string picture = svg_picture(board, true);

  std::string marks;
  std::vector<Square> culprits = report.forbidden.examples;
  for (const auto& [first, second, line] : report.attacks.examples) {
    marks += fmt::format("<path d=\"M{} {}L{} {}\"/>\n", first.column, first.row, second.column, second.row);
    culprits.insert(culprits.end(), {first, second});
  }
  sort_distinct(culprits);
  for (const auto [row, column] : culprits)
    marks += fmt::format("<circle cx=\"{}\" cy=\"{}\" r=\".45\"/>\n", column, row);
  for (const auto [row, column] : lost_pins)
    marks += fmt::format("<circle cx=\"{}\" cy=\"{}\" r=\".36\" stroke-dasharray=\".14\"/>\n", column, row);
  if (marks.empty()) return picture;

  // A square of the picture is one unit, so whole numbers are then the squares' centres.
  constexpr std::string_view pen =
      R"svg(<g transform="translate(.5 .5)" fill="none" stroke="#d81b1b" stroke-width=".07" opacity=".85">)svg";
  return picture.insert(picture.rfind("</svg>"), fmt::format("{}\n{}</g>\n", pen, marks));
}

}  // namespace queens::notation
