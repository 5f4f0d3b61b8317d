#pragma once

#include <string_view>

namespace queens {

std::string_view program_version();

}  // namespace queens
