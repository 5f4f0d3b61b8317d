#include "mark/submission.hpp"

#include <fmt/format.h>

#include <fstream>

#include "mark/archive.hpp"
#include "mark/text.hpp"
#include "queens/board.hpp"

namespace queens::mark {
namespace {

namespace fs = std::filesystem;

constexpr Room room_for_a_student{.bytes = 256 << 20, .files = 20'000};
constexpr int deepest_archive = 3;

class Opener {
 public:
  explicit Opener(std::size_t max_file_bytes) : max_file_bytes_(max_file_bytes) {}

  void add(const Item& item, int depth) {
    if (item.is_folder() || is_litter(item.name)) return;
    const std::string_view suffix = archive_suffix(item.name);
    try {
      if (suffix.empty()) return add_file(item);
      if (depth == deepest_archive) throw InputError("lies too deep in other archives");
      // It is unpacked where it lies, as `unzip` would, so that a program finds its data.
      const std::string folder(homework::folder_of(item.name));
      for (auto& [name, bytes] : unpack(item.read(room_for_a_student.bytes), unpacking_))
        add({.name = folder + name, .bytes = std::move(bytes)}, depth + 1);
    } catch (const InputError& error) {
      const std::string_view cause = error.what();
      if (opened.trouble.empty())
        opened.trouble = as_text(cause.ends_with('.') ? fmt::format("'{}': {}", item.name, cause)
                                                      : fmt::format("'{}' {}.", item.name, cause));
    }
  }

  Opened opened;

 private:
  void add_file(const Item& item) {
    // A link could lead to another student's work, or to the hidden tests.
    if (std::error_code unknown; fs::is_symlink(item.on_disk, unknown))
      throw InputError("is a link, which is not followed");
    std::string bytes = item.read(max_file_bytes_);
    if (held_ + bytes.size() > std::max(room_for_a_student.bytes, max_file_bytes_))
      throw InputError(
          fmt::format("brings the submission to more than {} MiB", room_for_a_student.bytes >> 20));
    held_ += bytes.size();
    const auto namesake = std::ranges::find(opened.files, item.name, &homework::File::name);
    if (namesake == opened.files.end()) return opened.files.push_back({item.name, std::move(bytes)});
    if (namesake->text != bytes) throw InputError("was handed in twice, and the two differ");
  }

  std::size_t max_file_bytes_;
  Room unpacking_ = room_for_a_student;
  std::size_t held_ = 0;
};

}  // namespace

std::string Item::read(std::size_t max_bytes) const {
  std::error_code error;
  const bool is_plain =
      on_disk.empty() || fs::is_regular_file(on_disk, error);  // A pipe could wait for ever.
  const std::uintmax_t size = is_plain && !on_disk.empty() ? fs::file_size(on_disk, error) : bytes.size();
  if (error) throw InputError(fmt::format("The file cannot be read: {}.", error.message()));
  if (!is_plain) throw InputError("This is not a plain file that can be read.");
  if (size > max_bytes) {
    throw InputError(fmt::format(
        "The file is larger than {} MiB, which is far more than a right answer needs.", max_bytes >> 20));
  }
  if (on_disk.empty()) return bytes;
  std::string text(size, '\0');
  if (!std::ifstream(on_disk, std::ios::binary).read(text.data(), std::ssize(text)))
    throw InputError(fmt::format("The file cannot be read: {}.", std::generic_category().message(errno)));
  return text;
}

bool is_litter(std::string_view path) {
  while (!path.empty()) {
    const std::string_view part = notation::take_word(path, "/");
    if (homework::is_clutter(part) || part == "Thumbs.db" || part == "desktop.ini") return true;
  }
  return false;
}

Opened open(const Submission& submission, std::size_t max_file_bytes) {
  Opener opener(max_file_bytes);
  for (const Item& item : submission.items) opener.add(item, 0);
  return std::move(opener.opened);
}

}  // namespace queens::mark
