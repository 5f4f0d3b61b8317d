// What a check found, in words.
#pragma once

#include <string>
#include <string_view>

#include "queens/check.hpp"
#include "words/names.hpp"

namespace queens {

/// "row", "falling diagonal".
std::string_view name_of(Line line);

/// The verdict, then an indented line for each example. `lost_pins` are the problem's pinned queens that the
/// board lacks.
std::string describe_report(const CheckReport& report, const Names& names,
                            const Faults<Square>& lost_pins = {});

}  // namespace queens
