// A whole class: sorting its files by student.
#pragma once

#include <filesystem>
#include <vector>

#include "mark/submission.hpp"

namespace queens::mark {

/// What one submission is. With `layout`, the names and the shape of the folder tell.
enum class By { layout, file, folder, path };

struct Sorting {
  By by = By::layout;
  bool are_programs = false;
  std::vector<std::filesystem::path> not_handed_in = {};  ///< The lecturer's own files and folders.
};

struct Classroom {
  std::vector<Submission> submissions;
  std::vector<std::string> left_aside;  ///< Files that lie among the students' folders and are nobody's.
};

/// Each path is a file, a folder or an archive. Throws InputError if one does not exist or cannot be
/// unpacked, or if there is no submission.
Classroom find_class(const std::vector<std::filesystem::path>& paths, const Sorting& sorting);

}  // namespace queens::mark
