// Names and messages come from students, and may be any bytes.
#pragma once

#include <string>
#include <string_view>

#include "notation/text.hpp"
#include "notation/unicode.hpp"
#include "recording/source/needs.hpp"

namespace queens::mark {

using homework::lower_case;
using homework::stem_of;
using homework::suffix_of;

/// Valid UTF-8 on one line.
inline std::string as_text(std::string_view bytes) {
  // The space keeps the first bytes from passing for a byte-order mark.
  std::string text = notation::to_utf8(std::string(" ").append(bytes)).substr(1);
  std::ranges::replace_if(text, [](unsigned char c) { return c < ' ' || c == 0x7F; }, ' ');
  return text;
}

/// "Main.java" for "src/Main.java".
inline std::string_view file_name_of(std::string_view path) {
  return path.substr(homework::folder_of(path).size());
}

}  // namespace queens::mark
