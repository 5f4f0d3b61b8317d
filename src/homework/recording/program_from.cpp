// Finds the program in a heap of files.
#include <algorithm>

#include "notation/unicode.hpp"
#include "queens/board.hpp"
#include "recording/notebook.hpp"
#include "recording/program.hpp"

namespace queens::homework {
namespace {

/// UTF-8 with plain line ends, however the editor saved it.
std::string clean_source(std::string_view bytes) {
  const std::string text = notation::to_utf8(bytes);
  std::string result;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text.compare(at, 2, "\r\n") != 0) result += text[at] == '\r' ? '\n' : text[at];
  }
  return result;
}

}  // namespace

Program program_from(std::vector<File> files, std::string_view start) {
  const auto found = std::ranges::find_if(files, [&](const File& file) {
    return (start.empty() || file.name == start) && language_of(file.name);
  });
  if (found == files.end()) throw NoProgram("there is no program in " + known_languages());
  File source{found->name, clean_source(found->text)};
  const std::string name = "'" + source.name + "'";
  if (source.name.ends_with(".ipynb")) {
    const auto python = python_of_notebook(source.text);
    if (!python) throw InputError(name + " is not a notebook in Python");
    source.text = *python;
  }
  if (source.text.size() > max_source_bytes)
    throw InputError(name + " is too long: a program may have 256 KiB");
  if (source.text.find('\0') != std::string::npos) throw InputError(name + " is not text");
  return {*language_of(source.name), {source}};
}

}  // namespace queens::homework
