// Reads a program's files from the disk.
#include <algorithm>
#include <cerrno>
#include <deque>
#include <fstream>
#include <utility>

#include "queens/board.hpp"
#include "recording/source/outline.hpp"
#include "toolchain/run.hpp"

namespace queens::toolchain {
namespace {

namespace fs = std::filesystem;
using homework::File;

// A file may lie in a home folder, which must not be read to its end.
constexpr std::size_t most_entries = 5000;
constexpr std::size_t most_bytes_in_all = 16 << 20;
constexpr std::size_t largest_notebook = 32 << 20;  // It holds its pictures.

std::string bytes_of(const fs::path& file) {
  std::ifstream stream(file, std::ios::binary);
  if (!stream)
    throw InputError("cannot open '" + file.string() + "': " + std::generic_category().message(errno));
  std::string bytes;
  std::string block(1 << 16, '\0');
  while (stream && bytes.size() <= largest_notebook) {
    stream.read(block.data(), std::ssize(block));
    bytes.append(block, 0, stream.gcount());
  }
  return bytes;
}

/// The plain files in it, nearest first. Links are not followed, since they may lead out of a submission.
std::vector<fs::path> files_in(const fs::path& folder) {
  std::vector<fs::path> files;
  std::size_t entries = 0;
  for (std::deque<fs::path> folders = {folder}; !folders.empty(); folders.pop_front()) {
    std::error_code ignored;
    for (fs::directory_iterator entry(folders.front(), ignored), end; entry != end;
         entry.increment(ignored)) {
      if (++entries > most_entries) return files;
      if (homework::is_clutter(entry->path().filename().string())) continue;
      if (is_directory(entry->symlink_status(ignored))) folders.push_back(entry->path());
      if (is_regular_file(entry->symlink_status(ignored))) files.push_back(entry->path());
    }
  }
  return files;
}

/// Its own folder, or one above if it is in a package or reaches upwards.
fs::path top_folder(const fs::path& file, const std::string& text, homework::Language language) {
  const homework::Outline outline(text, language);
  fs::path folder = file.parent_path();
  for (fs::path package =
           [&] {
             std::string path = outline.package;
             std::ranges::replace(path, '.', '/');
             return path;
           }();
       !package.empty() && package.filename() == folder.filename(); package = package.parent_path())
    folder = folder.parent_path();
  const auto is_above = [&](const std::string& name) {
    std::error_code unknown;
    return name.starts_with("..") ||
           (language == homework::Language::python && name.starts_with(folder.filename().string() + ".") &&
            !exists(folder / folder.filename(), unknown) &&
            !exists(folder / folder.filename().concat(".py"), unknown)) ||
           exists(folder.parent_path() / "include" / name, unknown);
  };
  return std::ranges::any_of(outline.imports, is_above) ? folder.parent_path() : folder;
}

}  // namespace

homework::Program load_program(const fs::path& path) {
  std::error_code unknown;
  fs::path folder = fs::absolute(path, unknown).lexically_normal();
  std::vector<File> files;
  std::string start;
  std::optional<homework::Language> language;
  if (!is_directory(path, unknown)) {
    std::string text = bytes_of(path);
    if (!homework::is_source(path.filename().string()))
      throw InputError("'" + path.string() + "' is not a program in " + homework::known_languages());
    language = homework::language_of(path.filename().string()).value_or(homework::Language::cpp);
    const fs::path file = std::exchange(folder, top_folder(folder, text, *language));
    start = file.lexically_relative(folder);
    files.push_back({start, std::move(text)});
  }
  const std::vector<fs::path> found = files_in(folder);
  std::size_t bytes = 0;
  const auto read_those = [&](const auto& is_wanted) {
    for (const fs::path& file : found) {
      const std::string name = file.lexically_relative(folder);
      if (name == start || bytes > most_bytes_in_all || !is_wanted(name)) continue;
      if (file_size(file, unknown) >
              (name.ends_with(".ipynb") ? largest_notebook : homework::max_data_bytes) ||
          !std::ifstream(file))
        continue;
      files.push_back({name, bytes_of(file)});
      bytes += files.back().text.size();
    }
  };
  read_those([&](const std::string& name) {
    const auto toolchain = row_of(homework::language_of(name).value_or(homework::Language::cpp)).toolchain;
    return homework::is_source(name) &&
           (!language || (toolchain == row_of(*language).toolchain && !name.ends_with(".ipynb")));
  });
  homework::Program program = homework::program_from(std::exchange(files, {}), start);
  const std::string text = program.text();
  bytes = 0;
  read_those([&](const std::string& name) { return homework::may_be_data(name, text); });
  program.data = std::move(files);
  return program;
}

}  // namespace queens::toolchain
