#include "notation/decode.hpp"

#include <array>

#include "notation/text.hpp"
#include "queens/board.hpp"

namespace queens::notation {
namespace {

using namespace std::string_view_literals;

struct Encoding {
  std::size_t unit_bytes = 1;
  bool big_endian = false;
};

/// A byte-order mark is just a character that `plain_form` drops. Without one, the zero bytes tell.
Encoding detect_encoding(std::string_view bytes) {
  if (bytes.size() < 2) return {};
  if (bytes.starts_with("\0\0"sv)) return {4, true};
  if (bytes.starts_with("\xFE\xFF") || bytes[0] == '\0') return {2, true};
  if (bytes.starts_with("\xFF\xFE") || bytes[1] == '\0')
    return {bytes.substr(2, 2) == "\0\0"sv ? 4U : 2U, false};
  return {};
}

char32_t take_unit(std::string_view& bytes, Encoding encoding) {
  const std::string_view unit = bytes.substr(0, encoding.unit_bytes);
  bytes.remove_prefix(unit.size());
  char32_t value = 0;
  for (std::size_t i = 0; i < unit.size(); ++i) {
    value = value << 8 | static_cast<unsigned char>(unit[encoding.big_endian ? i : unit.size() - 1 - i]);
  }
  return value;
}

char32_t from_windows_1252(char32_t byte) {
  constexpr std::u32string_view from_0x91 = U"‘’“”•–—";
  if (byte == 0x85) return U'…';
  return byte >= 0x91 && byte - 0x91 < from_0x91.size() ? from_0x91[byte - 0x91] : byte;
}

char32_t take_character(std::string_view& bytes, Encoding encoding) {
  const char32_t first = take_unit(bytes, encoding);
  if (first < 0x80) return first;
  if (encoding.unit_bytes > 1) {
    const bool is_high_surrogate = first >= 0xD800 && first < 0xDC00;
    return is_high_surrogate ? 0x10000 + ((first & 0x3FF) << 10 | (take_unit(bytes, encoding) & 0x3FF))
                             : first;
  }
  const std::size_t length = first >= 0xF0 ? 3 : first >= 0xE0 ? 2 : 1;
  const std::string_view tail = bytes.substr(0, length);
  const bool is_utf8 = first >= 0xC2 && first <= 0xF4 && tail.size() == length &&
                       std::ranges::all_of(tail, [](char byte) { return (byte & 0xC0) == 0x80; });
  if (!is_utf8) return from_windows_1252(first);
  char32_t value = first & 0x3FU >> length;
  for (const char byte : tail) value = value << 6 | (byte & 0x3F);
  bytes.remove_prefix(length);
  return value;
}

std::string_view plain_form(char32_t character) {
  struct Family {
    std::u32string_view members;
    std::string_view plain;
  };
  static constexpr std::array<Family, 13> families{{
      {U"\uFEFF\u200B\u200C\u200D\u200E\u200F\u2060\uFE0E\uFE0F\u00AD", ""},
      {U"\u00A0\u2002\u2003\u2007\u2009\u202F\u3000", " "},
      {U"\u0085\u2028\u2029", "\n"},
      {U"♛♕👑👸", "q"},
      {U"·•∙⋅・□▢◻⬜☐░○◦", "."},
      {U"■◼⬛▓█●", "o"},
      {U"×✕✖✗❌", "x"},
      {U"…", "..."},
      {U"‐‑–—−", "-"},
      {U"‘’“”„«»", "\""},
      {U"│┃║¦", "|"},
      {U"、", ","},
      {U"→", ":"},
  }};
  for (const Family& family : families) {
    if (family.members.find(character) != std::u32string_view::npos) return family.plain;
  }
  const bool is_box_drawing = character >= 0x2500 && character < 0x2580;
  return is_box_drawing ? "+" : "?";
}

/// Output that was copied from a terminal may still have its colours.
void skip_escape_sequence(std::string_view& bytes, Encoding encoding) {
  std::string_view rest = bytes;
  if (rest.empty() || take_unit(rest, encoding) != '[') return;
  while (!rest.empty()) {
    const char32_t unit = take_unit(rest, encoding);
    if (unit < ' ' || unit > '~') return;
    if (unit >= '@') break;
  }
  bytes = rest;
}

}  // namespace

std::string decode(std::string_view bytes) {
  constexpr char32_t escape = 0x1B;
  constexpr char32_t dos_end_of_file = 0x1A;
  if (bytes.starts_with("PK\3\4"))
    throw InputError("this is a workbook or an archive; save the board as CSV or text");
  const Encoding encoding = detect_encoding(bytes);
  consume(bytes, "\xC3\xAF\xC2\xBB\xC2\xBF");  // A byte-order mark that was encoded twice.

  std::string text;
  text.reserve(bytes.size() / encoding.unit_bytes);
  char32_t previous = 0;
  while (!bytes.empty()) {
    char32_t character = take_character(bytes, encoding);
    if (character >= U'！' && character <= U'～') character -= U'！' - U'!';
    if (character >= 0x7F) {
      text += plain_form(character);
    } else if (character >= ' ' || character == '\t') {
      text += to_lower(static_cast<char>(character));
    } else if (character == '\n' || character == '\r' || character == '\f' || character == '\v') {
      if (character != '\n' || previous != '\r') text += '\n';
    } else if (character == escape) {
      skip_escape_sequence(bytes, encoding);
    } else if (character != dos_end_of_file && !bytes.empty()) {
      throw InputError("this is not text; save the board as CSV or text");
    }
    previous = character;
  }
  return text;
}

}  // namespace queens::notation
