// rows-1: a unit fixes the queens of the most constrained rows. Frozen: see record.hpp.
#include "count/numberings/record.hpp"
#include "count/row_plan.hpp"

namespace queens::counting {

const Numbering rows_1{.name = "rows-1", .plan = [](std::string label, const Problem& problem) {
                         // Fitted to a search that took one position at a time.
                         constexpr double seconds_per_node = 8e-9;
                         return make_row_plan(std::move(label), problem.open, seconds_per_node);
                       }};

}  // namespace queens::counting
