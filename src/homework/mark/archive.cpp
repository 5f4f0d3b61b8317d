#include "mark/archive.hpp"

#include <archive.h>
#include <archive_entry.h>
#include <fmt/format.h>

#include <clocale>
#include <memory>

#include "mark/text.hpp"
#include "queens/board.hpp"
#include "words/phrases.hpp"

namespace queens::mark {
namespace {

using Archive = std::unique_ptr<archive, decltype(&archive_free)>;

/// libarchive gives names in the thread's locale, and drops those that do not fit it.
class NamesInUtf8 {
 public:
  NamesInUtf8() = default;
  NamesInUtf8(const NamesInUtf8&) = delete;
  NamesInUtf8& operator=(const NamesInUtf8&) = delete;
  ~NamesInUtf8() { uselocale(earlier_); }

 private:
  static locale_t utf8() {
    static const auto locale = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
    return locale;
  }

  locale_t earlier_ = uselocale(utf8());
};

[[noreturn]] void refuse_damaged(archive* reader) {
  const char* const cause = archive_error_string(reader);
  throw InputError(
      fmt::format("cannot be unpacked: {}", notation::trimmed(cause != nullptr ? cause : "it is damaged")));
}

template <class Visit>
void for_each_entry(std::string_view bytes, const Visit& visit) {
  const Archive reader(archive_read_new(), archive_free);
  for (const auto support :
       {archive_read_support_format_zip, archive_read_support_format_tar, archive_read_support_format_7zip,
        archive_read_support_format_rar, archive_read_support_format_rar5, archive_read_support_filter_gzip,
        archive_read_support_filter_bzip2, archive_read_support_filter_xz})
    support(reader.get());
  if (archive_read_open_memory(reader.get(), bytes.data(), bytes.size()) < ARCHIVE_WARN)
    refuse_damaged(reader.get());
  archive_entry* entry = nullptr;
  for (int status = 0; (status = archive_read_next_header(reader.get(), &entry)) != ARCHIVE_EOF;) {
    if (status < ARCHIVE_WARN || status == ARCHIVE_RETRY) refuse_damaged(reader.get());
    visit(reader.get(), entry);
  }
}

/// With plain slashes, and without "./".
std::string path_within(archive_entry* entry) {
  if (archive_entry_pathname(entry) == nullptr) throw InputError("has a file whose name cannot be read");
  const std::string_view written = archive_entry_pathname(entry);
  std::string path;
  for (std::string_view rest = written; !rest.empty();) {
    const std::string_view part = notation::take_word(rest, "/\\");
    if (part == ".." || notation::is_one_of(written.front(), "/\\") ||
        (path.empty() && part.size() == 2 && part[1] == ':'))
      throw InputError(fmt::format("has a path that leaves its folder: '{}'", as_text(written)));
    if (!part.empty() && part != ".") path.append(path.empty() ? "" : "/").append(part);
  }
  return path;
}

}  // namespace

std::string_view archive_suffix(std::string_view name) {
  const std::string lower = lower_case(name);
  for (const std::string_view suffix :
       {".zip", ".7z", ".rar", ".tar", ".tgz", ".tar.gz", ".tar.bz2", ".tar.xz"}) {
    if (lower.ends_with(suffix)) return suffix;
  }
  return {};
}

std::vector<homework::File> unpack(std::string_view bytes, Room& room) {
  const NamesInUtf8 names;
  const auto take = [whole = room](Room& from, std::size_t size, std::size_t files) {
    if (size > from.bytes || files > from.files)
      throw InputError(
          fmt::format("unpacks to more than {} MiB or {}", whole.bytes >> 20, counted(whole.files, "file")));
    from = {from.bytes - size, from.files - files};
  };
  // The sizes that it states give a quick refusal. They may be false, so the real ones are counted too.
  Room stated = room;
  for_each_entry(
      bytes, [&](archive* /*reader*/, archive_entry* entry) { take(stated, archive_entry_size(entry), 1); });

  std::vector<homework::File> files;
  std::vector<char> block(1 << 16);
  for_each_entry(bytes, [&](archive* reader, archive_entry* entry) {
    take(room, 0, 1);
    const std::string path = path_within(entry);
    if (!path.empty() && archive_entry_filetype(entry) == AE_IFDIR) files.push_back({path + '/', ""});
    if (path.empty() || archive_entry_filetype(entry) != AE_IFREG) return;
    std::string& text = files.emplace_back(homework::File{path, ""}).text;
    while (const la_ssize_t size = archive_read_data(reader, block.data(), block.size())) {
      if (size < 0) refuse_damaged(reader);
      take(room, size, 0);
      text.append(block.data(), size);
    }
  });
  return files;
}

std::string zip(std::span<const homework::File> files) {
  const NamesInUtf8 names;
  std::string bytes;
  const Archive writer(archive_write_new(), archive_free);
  const auto require = [&](la_ssize_t status) {
    if (status < 0)
      throw std::runtime_error(fmt::format("cannot make a zip: {}", archive_error_string(writer.get())));
  };
  const auto append = [](archive* /*writer*/, void* target, const void* block, std::size_t size) {
    static_cast<std::string*>(target)->append(static_cast<const char*>(block), size);
    return static_cast<la_ssize_t>(size);
  };
  require(archive_write_set_format_zip(writer.get()));
  require(archive_write_set_bytes_per_block(writer.get(), 0));
  require(archive_write_open(writer.get(), &bytes, nullptr, append, nullptr));
  for (const auto& [name, text] : files) {
    const std::unique_ptr<archive_entry, decltype(&archive_entry_free)> entry(archive_entry_new(),
                                                                              archive_entry_free);
    archive_entry_set_pathname(entry.get(), name.c_str());
    archive_entry_set_mode(entry.get(), AE_IFREG | 0644);
    archive_entry_set_size(entry.get(), std::ssize(text));
    require(archive_write_header(writer.get(), entry.get()));
    require(archive_write_data(writer.get(), text.data(), text.size()));
  }
  require(archive_write_close(writer.get()));
  return bytes;
}

}  // namespace queens::mark
