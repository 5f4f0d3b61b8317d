// Who handed a file in, as the names in a course system's download tell.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace queens::mark {

enum class System { unknown, moodle, canvas };

struct Student {
  std::string name;
  System system = System::unknown;
  std::string id = {};  ///< The system's.
  bool late = false;
  /// What the system wants before the name of a file of feedback.
  std::string prefix = {};
};

struct Owned {
  Student student;
  std::string path;  ///< As the student named it.
};

/// "Ada Lovelace_657701_assignsubmission_file_/src/a.py", at any depth; also without the last underscore, or
/// without the slash.
std::optional<Owned> read_moodle_path(std::string_view path);

/// "lovelaceada_LATE_4101_990001_a.py": the user's number, and then the file's.
std::optional<Owned> read_canvas_path(std::string_view path);

/// "Main-1.java", which Canvas makes of a file that is handed in again, gives "Main.java".
std::string without_repeat_number(std::string_view name);

}  // namespace queens::mark
