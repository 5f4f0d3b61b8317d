// What one student handed in.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "mark/student.hpp"
#include "recording/source/program.hpp"

namespace queens::mark {

/// A file on the disk, or from an archive.
struct Item {
  std::string name;                    ///< Within the submission. A folder's ends in '/'.
  std::string shown = {};              ///< The whole path, for the lecturer.
  std::filesystem::path on_disk = {};  ///< If this is empty, `bytes` are the file.
  std::string bytes = {};

  bool is_folder() const { return name.empty() || name.ends_with('/'); }
  /// Throws InputError, with a sentence for the student, if it is no plain file or is larger.
  std::string read(std::size_t max_bytes) const;
};

struct Submission {
  std::string file;  ///< The file or folder, for the lecturer.
  Student student;
  std::vector<Item> items = {};
};

/// Hidden files, and what systems and tools leave about, in any part of the path.
bool is_litter(std::string_view path);

/// A submission's files, with its archives unpacked in their places.
struct Opened {
  std::vector<homework::File> files;
  std::string trouble;  ///< A sentence on the first that had to be left out.
};
Opened open(const Submission& submission, std::size_t max_file_bytes);

}  // namespace queens::mark
