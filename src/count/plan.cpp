#include "count/plan.hpp"

#include "board/geometry.hpp"
#include "count/row_plan.hpp"
#include "queens/count.hpp"

namespace queens::counting {

double Plan::seconds() const {
  double total = 0;
  for (const Band& band : bands()) total += band.seconds_per_unit * static_cast<double>(band.units.count);
  return total;
}

std::unique_ptr<Plan> make_plan(const Board& board) {
  validate(board);
  if (board.size > max_count_size) {
    throw InputError("the size is " + std::to_string(board.size) + "; counting goes up to " +
                     std::to_string(max_count_size));
  }
  return make_row_plan(open_columns(board));
}

std::string instruction_set() { return "scalar"; }

}  // namespace queens::counting
