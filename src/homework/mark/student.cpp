// The forms are those of Moodle's mod/assign/classes/downloader.php and Canvas's lib/content_zipper.rb.
#include "mark/student.hpp"

#include "mark/text.hpp"

namespace queens::mark {

using notation::consume;
using notation::is_number;

std::optional<Owned> read_moodle_path(std::string_view path) {
  constexpr std::string_view sign = "_assignsubmission_";
  const std::size_t middle = path.find(sign);
  if (middle == std::string_view::npos) return std::nullopt;
  const std::string_view who = file_name_of(path.substr(0, middle));
  const std::size_t split = who.rfind('_');
  const bool has_id = split != std::string_view::npos && is_number(who.substr(split + 1));
  std::string_view rest = path.substr(middle + sign.size());
  std::string prefix = as_text(who).append(sign).append(notation::take_while(rest, notation::is_letter));
  if (consume(rest, "_")) prefix += '_';
  consume(rest, "/");
  // Those who are in no group hand in together, with no number.
  return Owned{{.name = as_text(has_id ? who.substr(0, split) : who),
                .system = System::moodle,
                .id = std::string(has_id ? who.substr(split + 1) : ""),
                .prefix = prefix + '/'},
               std::string(rest)};
}

std::optional<Owned> read_canvas_path(std::string_view path) {
  Student student{.system = System::canvas};
  std::string_view rest = path;
  const auto next_word = [&] {
    const std::string_view word = notation::take_while(rest, [](char c) { return c != '_' && c != '/'; });
    return consume(rest, "_") ? word : "";
  };
  // Canvas writes a name in lower case. It hides one as "anon_aB3dE".
  while (student.id.empty()) {
    const std::string_view word = next_word();
    if (word.empty()) return std::nullopt;
    if (word == "LATE" || (word == "late" && !student.name.empty())) {
      student.late = true;
    } else if (student.name == "anon" || (is_number(word) && !student.name.empty())) {
      student.id = as_text(word);
    } else {
      student.name += (student.name.empty() ? "" : "_") + as_text(word);
    }
  }
  if (student.name == "anon") student.name += "_" + student.id;
  // What was typed in, or a link, has no number; and Canvas takes no feedback for it.
  if (rest == "text.html" || rest == "link.html") return Owned{student, std::string(rest)};
  // A date, as in "hw3_2024_10_ada.py", is not a file's number.
  const std::string_view number = next_word();
  if (!is_number(number) || number.size() < 3 || number.starts_with('0') || rest.empty()) return std::nullopt;
  student.prefix = as_text(path.substr(0, path.size() - rest.size()));
  return Owned{student, std::string(rest)};
}

std::string without_repeat_number(std::string_view name) {
  std::string_view suffix = name;
  std::string_view stem = notation::take(suffix, name.size() - suffix_of(name).size());
  for (std::size_t dash = 0; (dash = stem.rfind('-')) != std::string_view::npos && dash > 0 &&
                             stem.size() - dash <= 3 && is_number(stem.substr(dash + 1));)
    stem = stem.substr(0, dash);
  return std::string(stem).append(suffix);
}

}  // namespace queens::mark
