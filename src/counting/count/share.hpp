// Counting for workers that share no memory and cannot talk to each other, as in a browser.
#pragma once

#include <functional>

#include "count/plan.hpp"

namespace queens::counting {

/// Counts one of `shares` nearly equal shares of the board's units, on the calling thread. The shares add up
/// to the total. `on_progress` gets the fraction done after every unit. Nothing if stopped.
std::optional<BigCount> count_share(const Board& board, int share, int shares,
                                    const std::function<void(double)>& on_progress,
                                    const std::stop_token& stop);

}  // namespace queens::counting
