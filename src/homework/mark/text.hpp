// Names and messages come from students, and may be any bytes.
#pragma once

#include <string>
#include <string_view>

#include "notation/text.hpp"
#include "notation/unicode.hpp"

namespace queens::mark {

/// Valid UTF-8 on one line.
inline std::string as_text(std::string_view bytes) {
  // The space keeps the first bytes from passing for a byte-order mark.
  std::string text = notation::to_utf8(std::string(" ").append(bytes)).substr(1);
  std::ranges::replace_if(text, [](unsigned char c) { return c < ' ' || c == 0x7F; }, ' ');
  return text;
}

inline std::string in_lower_case(std::string_view text) {
  std::string lower(text);
  std::ranges::transform(lower, lower.begin(), notation::to_lower);
  return lower;
}

/// "src/Main.java" has the file name "Main.java", the stem "Main" and the suffix ".java".
inline std::string_view file_name_of(std::string_view path) { return path.substr(path.rfind('/') + 1); }
inline std::string_view stem_of(std::string_view path) {
  const std::string_view name = file_name_of(path);
  return name.substr(0, name.rfind('.'));
}
inline std::string_view suffix_of(std::string_view path) {
  return file_name_of(path).substr(stem_of(path).size());
}

}  // namespace queens::mark
