// A table or a picture has no room for a mark of ours, so the mark is in the time of the last change: its
// fraction of a second is set to a hash of the bytes. Any later write moves that time. Where a copy or a file
// system drops the fraction, the file counts as someone else's, which errs on the safe side.
#include "common/output_file.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <fstream>
#include <optional>
#include <random>
#include <ratio>
#include <sstream>
#include <system_error>

#ifdef _WIN32
#include <io.h>
#include <windows.h>
#endif

#include "common/values.hpp"
#include "queens/board.hpp"

namespace queens::app {
namespace {

namespace fs = std::filesystem;

/// The finest time that Windows keeps.
using FileTicks = std::chrono::duration<std::int64_t, std::ratio<1, 10'000'000>>;
constexpr FileTicks whole_second = std::chrono::seconds(1);

/// Never 0, which is the fraction of every file where times are whole seconds.
FileTicks seal_of(std::string_view bytes) {
  std::uint64_t hash = 14695981039346656037U;  // FNV-1a.
  for (const char byte : bytes) hash = (hash ^ static_cast<unsigned char>(byte)) * 1099511628211U;
  return FileTicks(1 + static_cast<std::int64_t>(hash % (whole_second.count() - 1)));
}

#ifdef _WIN32
// MinGW's std::filesystem knows only whole seconds.
FileTicks changed_at(const fs::path& path) {
  WIN32_FILE_ATTRIBUTE_DATA facts{};
  GetFileAttributesExW(path.c_str(), GetFileExInfoStandard, &facts);
  return FileTicks(std::int64_t{facts.ftLastWriteTime.dwHighDateTime} << 32 |
                   facts.ftLastWriteTime.dwLowDateTime);
}
void set_changed_at(int file, FileTicks time) {
  const FILETIME parts{static_cast<DWORD>(time.count()), static_cast<DWORD>(time.count() >> 32)};
  SetFileTime(reinterpret_cast<HANDLE>(_get_osfhandle(file)), nullptr, nullptr, &parts);
}
int open_to_write(const fs::path& path, int flags) {
  return _wopen(path.c_str(), O_WRONLY | O_BINARY | flags, S_IREAD | S_IWRITE);
}
int flush_to_disk(int file) { return _commit(file); }
#else
FileTicks changed_at(const fs::path& path) {
  std::error_code unknown;
  const auto time = std::chrono::file_clock::to_sys(fs::last_write_time(path, unknown));
  return std::chrono::floor<FileTicks>(time.time_since_epoch());
}
void set_changed_at(int file, FileTicks time) {
  const timespec parts{time / whole_second, std::chrono::nanoseconds(time % whole_second).count()};
  futimens(file, std::array{timespec{0, UTIME_OMIT}, parts}.data());
}
int open_to_write(const fs::path& path, int flags) {
  return open(path.c_str(), O_WRONLY | O_CLOEXEC | flags, 0666);
}
int flush_to_disk(int file) { return fsync(file); }
#endif

/// An open file. Failures throw std::system_error.
class OpenFile {
 public:
  OpenFile(fs::path path, int flags) : path_(std::move(path)), descriptor_(open_to_write(path_, flags)) {
    require(descriptor_ >= 0);
  }
  OpenFile(const OpenFile&) = delete;
  OpenFile& operator=(const OpenFile&) = delete;
  ~OpenFile() { close(descriptor_); }

  void write_all(std::string_view bytes) const {
    constexpr std::size_t most_at_once = 1 << 30;
    while (!bytes.empty()) {
      const auto written =
          write(descriptor_, bytes.data(), static_cast<unsigned>(std::min(bytes.size(), most_at_once)));
      require(written >= 0 || errno == EINTR);
      if (written > 0) bytes.remove_prefix(written);
    }
  }

  /// Dates the file back by less than a second, to a time with this fraction.
  void seal(FileTicks fraction) const {
    require(flush_to_disk(descriptor_) == 0);
    const FileTicks written = changed_at(path_);
    set_changed_at(descriptor_, written - (written - fraction) % whole_second);
  }

 private:
  static void require(bool done) {
    if (!done) throw std::system_error(errno, std::generic_category());
  }

  fs::path path_;
  int descriptor_;
};

/// /dev/stdout is one even while the shell sends it to a file.
bool is_stream(const fs::path& path) {
  std::error_code unknown;
  const std::string name = path.generic_string();
  return fs::is_other(path, unknown) || name.starts_with("/dev/std") || name.starts_with("/dev/fd/");
}

/// The old file stays until a draft beside it is whole. A symbolic link stays a link.
void replace_file(const fs::path& path, std::string_view bytes) {
  const fs::path target = fs::weakly_canonical(path);
  const fs::path draft = target.parent_path() / fmt::format(".queens-{:08x}.part", std::random_device()());
  const fs::file_status old = fs::status(target);
  // Renaming would pass over the old file's own permissions.
  if (fs::exists(old)) const OpenFile is_writable(target, 0);
  std::optional<OpenFile> file(std::in_place, draft, O_CREAT | O_EXCL);
  std::error_code ignored;
  try {
    if (fs::exists(old)) fs::permissions(draft, old.permissions(), ignored);
    file->write_all(bytes);
    file->seal(seal_of(bytes));
    file.reset();
    fs::rename(draft, target);
  } catch (const std::system_error&) {
    file.reset();
    fs::remove(draft, ignored);
    throw;
  }
}

}  // namespace

Option force_option(bool& target) {
  return flag("--force", "Replace a file that queens did not write, or that has been changed", target);
}

bool is_own_output(const fs::path& path) {
  if (std::error_code unknown; !fs::is_regular_file(path, unknown)) return false;
  std::ostringstream bytes;
  bytes << std::ifstream(path, std::ios::binary).rdbuf();
  return changed_at(path) % whole_second == seal_of(bytes.str());
}

void check_output_file(const fs::path& path, const Overwriting& overwriting) {
  const auto refuse = [&](std::string_view cause) {
    throw InputError(fmt::format("cannot write {}: {}", in_quotes(path.string()), cause));
  };
  std::error_code unknown;
  if (path.empty()) refuse("a file needs a name");
  if (fs::is_directory(path, unknown)) refuse("it is a folder");
  if (!fs::is_directory(fs::absolute(path).parent_path(), unknown))
    refuse("there is no folder " + in_quotes(path.parent_path().string()));
  if (!fs::is_regular_file(path, unknown)) return;
  const auto is_same = [&](const fs::path& input) { return fs::equivalent(input, path, unknown); };
  if (std::ranges::any_of(overwriting.inputs, is_same)) refuse("it is one of the inputs; name another file");
  if (!overwriting.force && !is_stream(path) && !fs::is_empty(path, unknown) && !is_own_output(path))
    refuse("it exists, and is not as queens wrote it; name another file, or replace it with --force");
}

void write_output_file(const fs::path& path, std::string_view bytes, const Overwriting& overwriting) {
  check_output_file(path, overwriting);
  try {
    is_stream(path) ? OpenFile(path, O_APPEND).write_all(bytes) : replace_file(path, bytes);
  } catch (const std::system_error& error) {
    throw std::system_error(error.code(), "cannot write " + in_quotes(path.string()));
  }
}

}  // namespace queens::app
