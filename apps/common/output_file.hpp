// The one way in which the programs write a file that the user has named.
#pragma once

#include <filesystem>
#include <string_view>
#include <vector>

#include "common/command.hpp"

namespace queens::app {

/// What an output file may take the place of, besides an empty file or one of our own.
struct Overwriting {
  bool force = false;                              ///< Any file,
  std::vector<std::filesystem::path> inputs = {};  ///< but never one of these, under whatever name.
};

/// --force. `target` must outlive it.
Option force_option(bool& target);

/// Whether write_output_file wrote this file, and nobody has changed it since.
bool is_own_output(const std::filesystem::path& path);

/// Throws the InputError that write_output_file would throw, so that a verb can refuse before it works.
void check_output_file(const std::filesystem::path& path, const Overwriting& overwriting);

/// Writes the file whole or not at all; a device or a pipe just gets the bytes. Throws InputError if the
/// place is not free for it, and std::system_error if it cannot be written.
void write_output_file(const std::filesystem::path& path, std::string_view bytes,
                       const Overwriting& overwriting);

}  // namespace queens::app
