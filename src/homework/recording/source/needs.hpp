// Which of a heap of source files a program needs.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "recording/source/outline.hpp"
#include "recording/source/program.hpp"

namespace queens::homework {

/// It refers to a file, which must outlive it.
struct Source {
  const File* file = nullptr;
  Language language = Language::python;  ///< C++ for any header.
  Outline outline;
};

/// Such as "solver.h".
bool is_header(std::string_view name);

/// Which of these names `written` means in an #include or an import of the file `from`. Case does not matter,
/// as on Windows; and failing all else nor does the folder, since a build may have added it to its path.
std::optional<std::size_t> find_file(const std::vector<std::string_view>& names, std::string_view from,
                                     std::string_view written);

/// The indexes of `start` and of all that it needs.
std::vector<std::size_t> needs_of(const std::vector<Source>& sources, std::size_t start);

/// Of "src/Board.java", these are "src/", "Board" and ".java".
std::string_view folder_of(std::string_view name);
std::string_view stem_of(std::string_view name);
std::string lower_case(std::string_view text);
inline std::string suffix_of(std::string_view name) {
  return lower_case(name.substr(folder_of(name).size() + stem_of(name).size()));
}

}  // namespace queens::homework
