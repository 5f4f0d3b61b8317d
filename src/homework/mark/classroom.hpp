// A whole class: finding its files, and marking them side by side.
#pragma once

#include <filesystem>
#include <functional>
#include <stop_token>
#include <vector>

#include "mark/assignment.hpp"

namespace queens::mark {

/// The files that are named, and all that are not hidden in the folders, at any depth and in the order of
/// their names. Throws InputError if a path does not exist, or if there is no file.
std::vector<std::filesystem::path> find_submissions(const std::vector<std::filesystem::path>& paths);

/// Throws InputError, with a sentence for the student, if it is no plain file or is larger.
std::string read_submission(const std::filesystem::path& file, std::size_t max_bytes);

struct Submission {
  std::string file;
  Mark mark;
};

/// Any exception from it fails that file alone.
using Marker = std::function<Mark(const std::filesystem::path& file)>;

/// In the order of `files`. If it is stopped, only those that were finished. 0 threads uses every core.
std::vector<Submission> mark_all(const std::vector<std::filesystem::path>& files, const Marker& marker,
                                 int threads, const std::stop_token& stop);

}  // namespace queens::mark
