// Zips and their like. They are unpacked in memory, so nothing in one can reach the disk.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "recording/source/program.hpp"

namespace queens::mark {

/// The ending, such as ".tar.gz", that makes this the name of an archive; or nothing.
std::string_view archive_suffix(std::string_view name);

/// How much may still be unpacked.
struct Room {
  std::size_t bytes = 0;
  std::size_t files = 0;
};

/// Its files, and its folders, whose names end in '/'. Links are left out. Throws InputError, with a clause
/// that follows the archive's name, if it is damaged, does not fit, or has a path that leaves its folder.
std::vector<homework::File> unpack(std::string_view bytes, Room& room);

/// The same files always give the same bytes.
std::string zip(std::span<const homework::File> files);

}  // namespace queens::mark
