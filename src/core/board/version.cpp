#include "board/version.hpp"

std::string_view queens::program_version() { return QUEENS_VERSION; }
