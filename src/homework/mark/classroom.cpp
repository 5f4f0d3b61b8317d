#include "mark/classroom.hpp"

#include <fmt/format.h>

#include <map>
#include <set>
#include <utility>

#include "mark/archive.hpp"
#include "mark/text.hpp"
#include "queens/board.hpp"

namespace queens::mark {
namespace {

namespace fs = std::filesystem;
using Items = std::vector<Item>;

constexpr Room room_for_a_class{.bytes = std::size_t{2} << 30, .files = 200'000};

/// A folder that cannot be listed stands as a file, which then fails alone. Links to folders are not
/// followed.
void list_folder(const fs::path& folder, const std::string& within, const Sorting& sorting, Items& items) {
  std::error_code error;
  for (fs::directory_iterator entry(folder, error), end; !error && entry != end; entry.increment(error)) {
    const std::string name = within + entry->path().filename().string();
    std::error_code unknown;
    const auto is_this = [&](const fs::path& own) { return fs::equivalent(own, *entry, unknown); };
    if (is_litter(name) || std::ranges::any_of(sorting.not_handed_in, is_this)) continue;
    const bool is_folder = fs::is_directory(entry->symlink_status(unknown));
    items.push_back({is_folder ? name + '/' : name, entry->path().string(), *entry});
    if (is_folder) list_folder(*entry, name + '/', sorting, items);
  }
  if (error) items.push_back({within + "folder", folder.string(), folder});
}

Items list_archive(const fs::path& path) {
  Items items;
  try {
    Room room = room_for_a_class;
    for (auto& [name, bytes] : unpack(Item{.on_disk = path}.read(room.bytes), room)) {
      // A zip need not list its folders, and a student who has only hidden files must not vanish.
      while (is_litter(name)) name.erase(name.rfind('/', name.size() - 2) + 1);
      if (!name.empty()) items.push_back({name, (path / name).string(), {}, std::move(bytes)});
    }
  } catch (const InputError& error) {
    throw InputError(as_text(fmt::format("'{}' {}", path.string(), error.what())));
  }
  return items;
}

/// "src/" for "src/a/b.py", and nothing for "b.py".
std::string top_folder_of(const Item& item) { return item.name.substr(0, item.name.find('/') + 1); }

/// The folder that is left when `rest` is taken from the end of the item's path.
std::string shown_without(const Item& item, std::string_view rest) {
  const std::string_view path = item.shown;
  const std::string_view whole = path.substr(0, path.find_last_not_of('/') + 1);
  const std::string_view folder =
      whole.substr(0, whole.size() - std::min(whole.size(), notation::trimmed(rest, "/").size()));
  return std::string(folder.substr(0, folder.find_last_not_of("/_") + 1));
}

bool is_program(const Item& item) { return !item.is_folder() && homework::language_of(item.name); }

bool is_part_of_a_project(std::string_view folder) {
  return notation::is_among(
      lower_case(folder), {"src/", "source/", "include/", "lib/", "test/", "tests/", "bin/", "build/", "out/",
                           "target/", "doc/", "docs/", "data/"});
}

/// The folders and archives at the top that may each be a student's.
std::set<std::string> student_folders(const Items& items) {
  std::set<std::string> folders;
  for (const Item& item : items) {
    const std::string top = top_folder_of(item);
    if (top.empty() ? !archive_suffix(item.name).empty() : !is_part_of_a_project(top))
      folders.insert(top.empty() ? item.name : top);
  }
  return folders;
}

bool is_loose_program(const Item& item) { return is_program(item) && top_folder_of(item).empty(); }

/// "main.py" beside other programs may be one student's of many, unless it uses another.
bool has_main_with_parts(const Items& items) {
  const auto main = std::ranges::find_if(items, [](const Item& item) {
    return is_loose_program(item) && lower_case(stem_of(item.name)) == "main";
  });
  if (main == items.end()) return false;
  try {
    const Opened opened = open({"", {}, items}, homework::max_source_bytes);
    return homework::program_from(opened.files, main->name).sources.size() > 1;
  } catch (const InputError&) {
    return false;
  }
}

bool is_one_project(const Items& items) {
  const auto is_in_src = [](const Item& item) { return item.name.starts_with("src/"); };
  return student_folders(items).empty() &&
         (std::ranges::any_of(items, is_in_src) || std::ranges::count_if(items, is_loose_program) == 1 ||
          has_main_with_parts(items));
}

/// Steps into a folder that holds everything: a zip's first, and any that plainly holds a class.
void unwrap(Items& items, bool is_archive) {
  for (bool must = is_archive; !items.empty(); must = false) {
    const std::string top = top_folder_of(items.front());
    const auto is_inside = [&](const Item& item) { return item.name.starts_with(top); };
    if (top.empty() || is_part_of_a_project(top) || read_moodle_path(top) ||
        !std::ranges::all_of(items, is_inside))
      return;
    Items inner;
    for (const Item& item : items) inner.push_back({item.name.substr(top.size())});
    const bool holds_a_class =
        std::ranges::any_of(inner,
                            [](const Item& item) { return read_canvas_path(item.name).has_value(); }) ||
        (student_folders(inner).size() > 1 && std::ranges::none_of(inner, is_loose_program));
    if (!must && !holds_a_class) return;
    for (Item& item : items) item.name.erase(0, top.size());
    std::erase_if(items, [](const Item& item) { return item.name.empty(); });
  }
}

/// Gives a file that was handed in again the name that the other files know it by.
void restore_canvas_names(Items& items) {
  const auto version = [](const Item& item) { return std::pair(item.name.size(), item.name); };
  std::map<std::string, std::vector<Item>> namesakes;
  for (Item& item : items) namesakes[without_repeat_number(item.name)].push_back(std::move(item));
  items.clear();
  for (auto& [name, versions] : namesakes) {
    std::ranges::sort(versions, {}, version);
    // "part-1.py" and "part-2.py" are two files, and a program may open "board-1.txt" by that name.
    const bool are_distinct = versions.size() > 1 && versions.front().name != name;
    const bool may_be_data = !homework::is_source(name) && archive_suffix(name).empty();
    for (const Item& item : versions) {
      if (are_distinct || (may_be_data && item.name != name)) items.push_back(item);
    }
    if (!are_distinct) items.emplace_back(std::move(versions.back())).name = name;
  }
}

class Sorter {
 public:
  explicit Sorter(const Sorting& sorting) : sorting_(sorting) {}

  void add_path(const fs::path& path) {
    std::error_code error;
    if (fs::symlink_status(path, error).type() == fs::file_type::not_found)
      throw InputError(fmt::format("no such file or folder: '{}'", path.string()));
    const fs::path real = fs::weakly_canonical(path, error);
    const std::string name = fs::absolute(path / "").lexically_normal().parent_path().filename();
    const bool is_folder = fs::is_directory(path, error);
    const bool is_archive = !is_folder && !archive_suffix(name).empty() && !read_canvas_path(name) &&
                            !read_moodle_path(name) && sorting_.by != By::path;
    Items items = is_archive ? list_archive(path) : Items();
    if (is_folder) list_folder(path, "", sorting_, items);
    const auto is_this = [&](const fs::path& own) { return fs::equivalent(own, path, error); };
    if (std::ranges::any_of(sorting_.not_handed_in, is_this) && !is_folder) return;
    if (!is_folder && !is_archive) items.push_back({name, path.string(), real.empty() ? path : real});
    std::ranges::stable_sort(items, {}, &Item::name);
    std::erase_if(items, [&](const Item& item) {
      return !seen_.insert(fs::path(item.shown).lexically_normal()).second;
    });

    const std::string own_name(is_folder ? name : name_of_file(name));
    if (sorting_.by == By::path) return add_all(path.string(), own_name, std::move(items));
    if (sorting_.by == By::file) return add_files(std::move(items));
    unwrap(items, is_archive);
    const bool has_named = take_named(items, is_folder && read_moodle_path(name) ? name + '/' : "");
    if ((!is_folder && !is_archive) || (!sorting_.are_programs && sorting_.by == By::layout))
      return add_files(std::move(items));
    if (!has_named && !items.empty() &&
        (sorting_.by == By::folder ? student_folders(items).empty() : is_one_project(items)))
      return add_all(path.string(), own_name, std::move(items));
    add_folders(std::move(items), has_named);
  }

  Classroom finish() {
    for (Submission& submission : classroom_.submissions) {
      if (submission.student.system == System::canvas) restore_canvas_names(submission.items);
    }
    return std::move(classroom_);
  }

 private:
  static std::string_view name_of_file(std::string_view file) {
    const std::string_view suffix = archive_suffix(file);
    return suffix.empty() ? stem_of(file) : file.substr(0, file.size() - suffix.size());
  }

  Submission& submission_of(const std::string& key, const std::string& file, const Student& student) {
    const auto [place, is_new] = places_.emplace(key, classroom_.submissions.size());
    if (is_new) classroom_.submissions.push_back({as_text(file), student});
    return classroom_.submissions[place->second];
  }

  void add_all(const std::string& file, std::string_view name, Items items) {
    classroom_.submissions.push_back({as_text(file), {as_text(name)}, std::move(items)});
  }

  void add_files(Items items) {
    for (Item& item : items) {
      if (item.is_folder()) continue;
      const std::string name = std::exchange(item.name, std::string(file_name_of(item.name)));
      const std::string shown = item.shown;
      add_all(shown, name, {std::move(item)});
    }
  }

  /// Takes out the files that a course system has named, and says whether there were any.
  bool take_named(Items& items, const std::string& folder) {
    const auto in_canvas = std::ranges::count_if(
        items, [](const Item& item) { return read_canvas_path(item.name).has_value(); });
    const auto loose =
        std::ranges::count_if(items, [](const Item& item) { return top_folder_of(item).empty(); });
    const bool is_canvas = 2 * in_canvas > loose;
    Items others;
    for (Item& item : items) {
      std::optional<Owned> owned = read_moodle_path(folder + item.name);
      if (!owned && is_canvas) owned = read_canvas_path(item.name);
      if (!owned) {
        others.push_back(std::move(item));
        continue;
      }
      const Student& student = owned->student;
      Submission& submission =
          submission_of(student.name + '\n' + student.id, shown_without(item, owned->path), student);
      // A student who also typed something in has a second folder. Feedback belongs with the files.
      if (submission.student.prefix.find("_onlinetext") != std::string::npos ||
          submission.student.prefix.empty())
        submission.student.prefix = student.prefix;
      submission.items.emplace_back(std::move(item)).name = owned->path;
    }
    const bool has_named = others.size() < items.size();
    // The folders around them are nobody's.
    if (has_named) std::erase_if(others, [](const Item& item) { return item.is_folder(); });
    items = std::move(others);
    return has_named;
  }

  /// Each folder, archive or program is a student. Other files go with the one of their name.
  void add_folders(Items items, bool has_named) {
    const bool has_folders = has_named || !student_folders(items).empty();
    std::map<std::string, std::string> keys;  // By the student's name.
    Items others;
    for (Item& item : items) {
      const std::string top = top_folder_of(item);
      if (top.empty() && !is_program(item) && archive_suffix(item.name).empty()) {
        others.push_back(std::move(item));
        continue;
      }
      const std::string name(top.empty() ? name_of_file(item.name) : notation::trimmed(top, "/"));
      item.name.erase(0, top.size());
      const std::string file = top.empty() ? item.shown : shown_without(item, item.name);
      keys.emplace(name, file);
      submission_of(file, file, {as_text(name)}).items.push_back(std::move(item));
    }
    for (Item& item : others) {
      const std::string name(stem_of(item.name));
      if (!keys.contains(name) && (has_folders || lower_case(name) == "readme")) {
        classroom_.left_aside.push_back(as_text(item.shown));
        continue;
      }
      const std::string& file = keys.emplace(name, item.shown).first->second;
      submission_of(file, file, {as_text(name)}).items.push_back(std::move(item));
    }
  }

  const Sorting& sorting_;
  Classroom classroom_;
  std::map<std::string, std::size_t> places_;
  std::set<fs::path> seen_;
};

}  // namespace

Classroom find_class(const std::vector<fs::path>& paths, const Sorting& sorting) {
  Sorter sorter(sorting);
  for (const fs::path& path : paths) sorter.add_path(path);
  Classroom classroom = sorter.finish();
  if (classroom.submissions.empty()) throw InputError("there are no files to mark");
  return classroom;
}

}  // namespace queens::mark
