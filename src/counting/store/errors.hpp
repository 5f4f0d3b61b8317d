// What can be wrong with a saved count. Each message is one line, and names the file.
#pragma once

#include <filesystem>
#include <stdexcept>
#include <string>

#include "queens/board.hpp"

namespace queens::store {

/// The file is sound, but cannot be read or written now.
class FileError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// Another process has the file for the moment.
class FileBusy : public FileError {
 public:
  using FileError::FileError;
};

class DamagedFile : public InputError {
 public:
  DamagedFile(const std::filesystem::path& path, const std::string& symptom)
      : InputError("'" + path.string() + "' is damaged or cut short (" + symptom +
                   "); restore a copy, or try 'queens runs merge NEW " + path.string() + " --salvage'") {}
};

/// Two files have different results for the same batch.
class Disagreement : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

}  // namespace queens::store
