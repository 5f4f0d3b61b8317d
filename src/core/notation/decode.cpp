#include "notation/decode.hpp"

#include <array>
#include <istream>

#include "notation/text.hpp"
#include "queens/board.hpp"

namespace queens::notation {
namespace {

using namespace std::string_view_literals;

using Encoding = Source::Encoding;

constexpr std::size_t block_bytes = 1 << 16;
/// Of a character or an escape sequence. A block's last bytes wait for the next, unless they end a line.
constexpr std::size_t longest_sequence = 128;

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

std::string plain_form(char32_t character) {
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
      {U"■◼⬛▓█", "o"},
      {U"×✕✖✗❌", "x"},
      {U"…", "..."},
      {U"‐‑–—−", "-"},
      {U"‘’“”„«»", "\""},
      {U"│┃║¦", "|"},
      {U"、", ","},
      {U"→", ":"},
  }};
  for (const Family& family : families) {
    if (family.members.find(character) != std::u32string_view::npos) return std::string(family.plain);
  }
  if (character >= 0x2500 && character < 0x2580) return "+";  // Box drawing.
  const bool is_symbol = (character >= 0x2000 && character < 0x2C00) || character >= 0x1F000;
  return {is_symbol ? static_cast<char>(0x80 + character % 127) : '?'};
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

/// Decodes bytes that need no more than lower case, in loops without branches, which the compiler vectorises.
bool append_if_ascii(std::string_view bytes, std::string& text) {
  unsigned char others = 0;
  for (const unsigned char c : bytes)
    others |= static_cast<unsigned char>((c > '~') | ((c < ' ') & (c != '\n') & (c != '\t')));
  if (others != 0) return false;
  text.resize(text.size() + bytes.size());
  std::ranges::transform(bytes, text.end() - std::ssize(bytes), [](char c) { return to_lower(c); });
  return true;
}

}  // namespace

/// Takes what has arrived, so that a slow pipe is read as it comes.
std::string_view Source::next_block() {
  if (input_ == nullptr) return take(unread_, block_bytes);
  block_.resize(block_bytes);
  std::streamsize length = input_->peek() == EOF ? 0 : input_->readsome(block_.data(), block_bytes);
  if (length == 0 && input_->good()) length = input_->read(block_.data(), block_bytes).gcount();
  if (input_->bad()) throw std::ios_base::failure("the input cannot be read");
  return {block_.data(), static_cast<std::size_t>(length)};
}

bool Source::read_more() {
  if (has_ended_) return false;
  std::string_view bytes = next_block();
  has_ended_ = bytes.empty();
  if (!held_.empty() || !encoding_) bytes = held_ += bytes;
  if (!encoding_) {
    if (bytes.size() < 4 && !has_ended_) return true;
    if (bytes.starts_with("PK\3\4"))
      throw InputError("this is a workbook or an archive; save the board as CSV or text");
    consume(bytes, "\xC3\xAF\xC2\xBB\xC2\xBF");  // A byte-order mark that was encoded twice.
    encoding_ = detect_encoding(bytes);
  }
  text_.erase(0, text_.size() - rest.size());
  decode_bytes(bytes);
  rest = text_;
  return true;
}

void Source::decode_bytes(std::string_view bytes) {
  constexpr char32_t escape = 0x1B;
  constexpr char32_t dos_end_of_file = 0x1A;
  const bool is_narrow = encoding_->unit_bytes == 1;
  if (is_narrow && previous_ != '\r' && append_if_ascii(bytes, text_)) return held_.clear();
  const std::size_t held = has_ended_ || (is_narrow && bytes.ends_with('\n')) ? 0 : longest_sequence;
  while (bytes.size() > held) {
    char32_t character = take_character(bytes, *encoding_);
    if (character >= U'！' && character <= U'～') character -= U'！' - U'!';
    if (character >= 0x7F) {
      text_ += plain_form(character);
    } else if (character >= ' ' || character == '\t') {
      text_ += to_lower(static_cast<char>(character));
    } else if (character == '\n' || character == '\r' || character == '\f' || character == '\v') {
      if (character != '\n' || previous_ != '\r') text_ += '\n';
    } else if (character == escape) {
      skip_escape_sequence(bytes, *encoding_);
    } else if (character != dos_end_of_file && character != '\a' && character != '\b' && !bytes.empty()) {
      throw InputError("this is not text; save the board as CSV or text");
    }
    previous_ = character;
  }
  held_ = std::string(bytes);
}

std::string_view Source::ahead(std::size_t length) {
  while (rest.size() < length && rest.find('\n') == std::string_view::npos && read_more()) {
  }
  return rest.substr(0, rest.substr(0, length).find('\n')).substr(0, length);
}

std::string decode(std::string_view bytes) {
  Source source(bytes);
  while (source.read_more()) {
  }
  return std::string(source.rest);
}

}  // namespace queens::notation
