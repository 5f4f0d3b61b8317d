#pragma once

namespace queens::app {

/// About how many fits a whole count of the empty board has: pairs of a colour's quarter placements with no
/// diagonal in common, after the board's symmetries and sliding. It measures the work whatever the method.
double estimate_fits(int size);

}  // namespace queens::app
