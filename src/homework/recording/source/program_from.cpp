// Finds the program in a heap of files.
#include <algorithm>
#include <map>

#include "notation/unicode.hpp"
#include "queens/board.hpp"
#include "recording/source/caller.hpp"
#include "recording/source/needs.hpp"
#include "recording/source/notebook.hpp"
#include "recording/source/program.hpp"

namespace queens::homework {
namespace {

using notation::is_among;

/// UTF-8 with plain line ends, however the editor saved it.
std::string clean_text(std::string_view bytes) {
  const std::string text = notation::to_utf8(bytes);
  std::string result;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text.compare(at, 2, "\r\n") != 0) result += text[at] == '\r' ? '\n' : text[at];
  }
  return result;
}

std::string source_text(const File& file) {
  const std::string name = "'" + file.name + "'";
  std::optional<std::string> text = clean_text(file.text);
  if (text->find('\0') != std::string::npos) throw InputError(name + " is not text");
  if (suffix_of(file.name) == ".ipynb") text = python_of_notebook(*text);
  if (!text) throw InputError(name + " is damaged, or not a notebook in Python");
  if (text->size() > max_source_bytes) throw InputError(name + " is too long: a program may have 256 KiB");
  return *text;
}

bool is_in_clutter(std::string_view name) {
  if (name.starts_with('/')) return true;
  while (!name.empty()) {
    if (is_clutter(notation::take_word(name, "/"))) return true;
  }
  return false;
}

/// Such as a lecturer hands out.
bool is_starter_test(std::string_view name) {
  const std::string stem = lower_case(stem_of(name));
  const std::string path = "/" + lower_case(name);
  return stem.starts_with("test_") || stem.ends_with(".test") || stem.ends_with(".spec") ||
         is_among(stem, {"setup", "conftest"}) || path.find("/test/") != path.npos ||
         path.find("/tests/") != path.npos;
}

/// A student may also call the only main "Test".
bool may_be_test(std::string_view name) {
  return lower_case(stem_of(name)).find("test") != std::string::npos;
}

bool speaks_of_queens(std::string_view text) { return lower_case(text).find("queen") != std::string::npos; }

class Choice {
 public:
  explicit Choice(const std::vector<Source>& sources) : sources_(sources) {
    for (std::size_t index = 0; index < sources.size(); ++index) {
      if (!is_header(name(index)) && !is_starter_test(name(index))) left_.push_back(index);
    }
  }

  /// The source that starts the only program, or the likeliest.
  std::size_t of_all() {
    if (left_.empty()) throw NoProgram("there is no program in " + known_languages());
    // Finding what each of very many needs would take long.
    constexpr std::size_t many = 50;
    if (left_.size() > many) prefer([&](std::size_t index) { return is_about_queens(index); });
    prefer([&](std::size_t index) { return can_run(index); });
    prefer([&](std::size_t index) { return !may_be_test(name(index)); });
    prefer([&](std::size_t index) {
      return std::ranges::any_of(needs(index), [&](std::size_t part) { return is_about_queens(part); });
    });
    prefer([&](std::size_t index) { return starts(index); });
    prefer([&](std::size_t index) {
      return std::ranges::none_of(left_,
                                  [&](std::size_t other) { return other != index && uses(other, index); });
    });
    prefer([&](std::size_t index) {
      return is_among(lower_case(stem_of(name(index))), {"main", "__main__", "index"});
    });
    prefer([&](std::size_t index) { return speaks_of_queens(stem_of(name(index))); });
    prefer([&](std::size_t index) { return suffix_of(name(index)) != ".ipynb"; });
    const auto is_copy = [&](std::size_t index) {
      return sources_[index].file->text == sources_[left_[0]].file->text;
    };
    if (std::ranges::all_of(left_, is_copy)) return left_[0];
    throw InputError("there are " + std::to_string(left_.size()) + " programs, such as '" + name(left_[0]) +
                     "' and '" + name(left_[1]) + "', and no way to choose");
  }

  /// A file that cannot run by itself stands for the one program that needs it.
  std::size_t for_part(std::size_t part) {
    if (can_run(part) && !is_header(name(part))) return part;
    std::erase_if(left_, [&](std::size_t index) { return !can_run(index) || !uses(index, part); });
    prefer([&](std::size_t index) { return !may_be_test(name(index)); });
    prefer([&](std::size_t index) { return starts(index); });
    return left_.size() == 1 ? left_[0] : part;
  }

 private:
  const std::string& name(std::size_t index) const { return sources_[index].file->name; }
  bool starts(std::size_t index) const {
    return starts_itself(sources_[index].outline, sources_[index].language);
  }
  bool is_about_queens(std::size_t index) const {
    return speaks_of_queens(name(index)) || speaks_of_queens(sources_[index].file->text);
  }
  bool can_run(std::size_t index) const {
    return starts(index) || solver_in(sources_[index].outline, sources_[index].language);
  }
  const std::vector<std::size_t>& needs(std::size_t index) {
    if (!needs_.contains(index)) needs_[index] = needs_of(sources_, index);
    return needs_[index];
  }
  bool uses(std::size_t user, std::size_t part) { return std::ranges::count(needs(user), part) > 0; }

  /// Keeps those for which it holds, if there are any.
  template <class Test>
  void prefer(Test test) {
    if (left_.size() < 2) return;
    std::vector<std::size_t> kept;
    std::ranges::copy_if(left_, std::back_inserter(kept), test);
    if (!kept.empty()) left_ = std::move(kept);
  }

  const std::vector<Source>& sources_;
  std::vector<std::size_t> left_;
  std::map<std::size_t, std::vector<std::size_t>> needs_;
};

}  // namespace

bool is_clutter(std::string_view name) {
  return name.starts_with('.') || name.starts_with("cmake-build-") ||
         is_among(name, {"node_modules", "__MACOSX", "__pycache__", "CMakeFiles", "venv", "site-packages"});
}

bool is_source(std::string_view name) { return language_of(name) || is_header(name); }

bool may_be_data(std::string_view name, std::string_view sources) {
  return is_among(suffix_of(name), {".txt", ".in", ".csv", ".dat"}) ||
         (!is_source(name) && sources.find(name.substr(folder_of(name).size())) != sources.npos);
}

Program program_from(std::vector<File> files, std::string_view start) {
  std::erase_if(files, [&](const File& file) { return file.name != start && is_in_clutter(file.name); });
  std::ranges::stable_sort(files, {}, &File::name);
  std::vector<File> texts;
  std::optional<InputError> unreadable;
  for (const File& file : files) {
    try {
      if (is_source(file.name)) texts.push_back({file.name, source_text(file)});
    } catch (const InputError& error) {
      if (file.name == start) throw;
      unreadable = error;
    }
  }
  if (texts.empty() && unreadable) throw InputError(*unreadable);
  std::vector<Source> sources;
  for (const File& file : texts) {
    const Language language = language_of(file.name).value_or(Language::cpp);
    sources.push_back({&file, language, Outline(file.text, language)});
  }
  const std::size_t named = std::ranges::find(texts, start, &File::name) - texts.begin();
  if (!start.empty() && named == texts.size())
    throw InputError("'" + std::string(start) + "' is not a program in " + known_languages());
  const std::size_t first = start.empty() ? Choice(sources).of_all() : Choice(sources).for_part(named);

  Program program{sources[first].language};
  for (const std::size_t index : needs_of(sources, first)) program.sources.push_back(texts[index]);
  const std::string text = program.text();
  if (text.size() > max_source_bytes)
    throw InputError("the program is too long: its files may have 256 KiB in all");
  for (File& file : files) {
    if (file.text.size() <= max_data_bytes && may_be_data(file.name, text))
      program.data.push_back(std::move(file));
  }
  return program;
}

}  // namespace queens::homework
