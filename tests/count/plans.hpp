#pragma once

#include "count/colour_plan.hpp"
#include "count/numbering.hpp"

namespace queens::counting {

inline ColourPlan colour_plan(const Board& board, std::string_view numbering = "colours-1") {
  return dynamic_cast<const ColourPlan&>(*make_plan(board, numbering));
}

}  // namespace queens::counting
