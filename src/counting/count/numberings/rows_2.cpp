// rows-2: a unit fixes the queens of the most constrained rows. Frozen: see record.hpp.
#include "count/numberings/record.hpp"
#include "count/row_plan.hpp"

namespace queens::counting {

const Numbering rows_2{.name = "rows-2", .plan = [](std::string label, const Problem& problem) {
                         // Fitted to the search in vectors, on boards with random pins.
                         constexpr double seconds_per_node = 1.1e-9;
                         return make_row_plan(std::move(label), problem.open, seconds_per_node);
                       }};

}  // namespace queens::counting
