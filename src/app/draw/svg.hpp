#pragma once

#include "draw/recorder.hpp"

namespace queens::draw {

/// The marks of a page of that size, shown at `scale` times the size.
std::string to_svg(const std::vector<Mark>& marks, Size size, double scale, std::string_view title,
                   std::string_view description);

}  // namespace queens::draw
