// A user's program: its files, and what it is given.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "queens/board.hpp"
#include "recording/source/languages.hpp"

namespace queens::homework {

/// Of all the sources together.
inline constexpr std::size_t max_source_bytes = 256 << 10;
inline constexpr std::size_t max_data_bytes = 1 << 20;  ///< Of each data file.

struct File {
  std::string name;  ///< Within the program's folder, as in "src/solver.cpp".
  std::string text;

  bool operator==(const File&) const = default;
};

struct Place {
  std::string_view file;
  int line = 0;  ///< Within that file, from 1. 0 if there is no such line.
};

/// Everywhere, a line is one number: they count from 1 in the first source, and run on through the others.
struct Program {
  Language language = Language::python;
  std::vector<File> sources = {};  ///< The one that starts comes first.
  std::vector<File> data = {};     ///< What it may open. A recording does not keep these.
  std::string input = {};
  std::vector<std::string> arguments = {};
  /// The function to call in place of main. If empty, and nothing else starts it, one is chosen: caller.hpp.
  std::string call = {};
  int size = 0;  ///< For that function. If 0, the number in the input, or else 8.

  /// Empty if there is no such line.
  std::string_view line(int number) const;
  Place place(int number) const;
  /// The number of the first line of that source.
  int first_line(std::size_t source) const;
  /// All of the sources, so that the text's lines have these numbers.
  std::string text() const;
  /// Turns each "line 31" into "line 9 of solver.cpp" or "line 2 of cell 3". For one plain file it does
  /// nothing.
  std::string with_places(std::string_view sentences) const;
};

/// The files hold no program at all, as against one that cannot be taken.
class NoProgram : public InputError {
 public:
  using InputError::InputError;
};

/// The program among these files, whose texts are bytes as they were saved. `start` names the file that
/// starts it, if the user chose one. Throws InputError if there is no program, or several and no way to
/// choose.
Program program_from(std::vector<File> files, std::string_view start = {});

/// For whoever collects the files, so that only those that matter need be read. Clutter is a file or a folder
/// such as .git. `sources` is the program's text.
bool is_clutter(std::string_view name);
bool is_source(std::string_view name);
bool may_be_data(std::string_view name, std::string_view sources);

}  // namespace queens::homework
