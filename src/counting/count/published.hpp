#pragma once

#include <optional>
#include <string_view>

#include "queens/big_count.hpp"

namespace queens::counting {

/// The published number of solutions for an empty board, if there is one. For comparing, never for answering.
std::optional<BigCount> published_count(int size);

/// Where that value comes from.
std::string_view published_source(int size);

}  // namespace queens::counting
