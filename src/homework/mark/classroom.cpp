#include "mark/classroom.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <atomic>
#include <fstream>
#include <set>
#include <thread>

#include "count/machine.hpp"

namespace queens::mark {
namespace {

namespace fs = std::filesystem;

/// A folder that cannot be listed stands as a file, which then fails alone. Links to folders are not
/// followed.
void add_folder(const fs::path& folder, std::vector<fs::path>& files) {
  std::error_code error;
  std::vector<fs::path> entries;
  for (fs::directory_iterator entry(folder, error), end; !error && entry != end; entry.increment(error))
    entries.push_back(entry->path());
  if (error) return files.push_back(folder);
  std::ranges::sort(entries);
  for (const fs::path& entry : entries) {
    const std::string name = entry.filename().string();
    if (name.starts_with('.') || name == "__MACOSX" || name == "__pycache__" || name == "Thumbs.db" ||
        name == "desktop.ini")
      continue;
    fs::is_directory(fs::symlink_status(entry, error)) ? add_folder(entry, files) : files.push_back(entry);
  }
}

}  // namespace

std::vector<fs::path> find_submissions(const std::vector<fs::path>& paths) {
  std::vector<fs::path> files;
  for (const fs::path& path : paths) {
    std::error_code error;
    if (fs::symlink_status(path, error).type() == fs::file_type::not_found)
      throw InputError(fmt::format("no such file or folder: '{}'", path.string()));
    fs::is_directory(path, error) ? add_folder(path, files) : files.push_back(path);
  }
  std::set<fs::path> seen;
  std::erase_if(files, [&](const fs::path& file) { return !seen.insert(file.lexically_normal()).second; });
  if (files.empty()) throw InputError("there are no files to mark");
  return files;
}

std::string read_submission(const fs::path& file, std::size_t max_bytes) {
  std::error_code error;
  const bool is_plain = fs::is_regular_file(file, error);  // Opening a pipe could wait for ever.
  const std::uintmax_t size = is_plain ? fs::file_size(file, error) : 0;
  if (error) throw InputError(fmt::format("The file cannot be read: {}.", error.message()));
  if (!is_plain) throw InputError("This is not a plain file that can be read.");
  if (size > max_bytes) {
    throw InputError(fmt::format("The file is larger than {}, which is far more than a right answer needs.",
                                 max_bytes < 1 << 20 ? fmt::format("{} KiB", max_bytes >> 10)
                                                     : fmt::format("{} MiB", max_bytes >> 20)));
  }
  std::string bytes(size, '\0');
  std::ifstream input(file, std::ios::binary);
  if (!input.read(bytes.data(), std::ssize(bytes)))
    throw InputError(fmt::format("The file cannot be read: {}.", std::generic_category().message(errno)));
  return bytes;
}

std::vector<Submission> mark_all(const std::vector<fs::path>& files, const Marker& marker, int threads,
                                 const std::stop_token& stop) {
  std::vector<std::optional<Mark>> marks(files.size());
  std::atomic<std::size_t> next = 0;
  const auto work = [&] {
    for (std::size_t i = next++; i < files.size() && !stop.stop_requested(); i = next++) {
      try {
        marks[i] = marker(files[i]);
      } catch (const InputError& error) {
        marks[i] = {Fault::unreadable, error.what()};
      } catch (const std::exception& error) {
        marks[i] = {Fault::not_marked, fmt::format("It could not be marked: {}.", error.what())};
      }
      if (stop.stop_requested()) marks[i].reset();  // It may have been cut short.
    }
  };
  {
    std::vector<std::jthread> helpers(
        std::min<std::size_t>(threads > 0 ? threads : counting::usable_cores(), files.size()));
    for (std::jthread& helper : helpers) helper = std::jthread(work);
  }
  std::vector<Submission> submissions;
  for (std::size_t i = 0; i < files.size(); ++i) {
    if (marks[i]) submissions.push_back({files[i].string(), std::move(*marks[i])});
  }
  return submissions;
}

}  // namespace queens::mark
