#pragma once

#include <string_view>

namespace queens {

std::string_view program_version();
/// The git commit that was built, with "-dirty" after it if the counting code had been changed. Empty if
/// unknown.
std::string_view program_commit();

}  // namespace queens
