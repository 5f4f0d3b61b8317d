#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace queens::app {

/// The file that an argument names. Arguments are UTF-8, which MinGW's g++ 12 would take for Latin-1.
inline std::filesystem::path path_named(std::string_view argument) {
  return std::u8string(argument.begin(), argument.end());
}

}  // namespace queens::app
