#include "notation/decode.hpp"

#include <array>
#include <istream>
#include <utility>

#include "notation/limits.hpp"
#include "notation/text.hpp"
#include "queens/board.hpp"

namespace queens::notation {
namespace {

constexpr std::size_t block_bytes = 1 << 16;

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
  const bool is_symbol = (character >= 0x2000 && character < 0x2C00) || character >= 0xFFFD;
  return {is_symbol ? static_cast<char>(0x80 + character % 127) : '?'};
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

Source Source::of_plain(std::string_view text) {
  Source source{std::string_view()};
  source.rest = text;
  source.has_ended_ = true;
  return source;
}

/// Takes what has arrived, so that a slow pipe is read as it comes.
bool Source::convert_more() {
  if (has_ended_) return false;
  std::string_view bytes = take(unread_, block_bytes);
  if (input_ != nullptr) {
    block_.resize(block_bytes);
    std::streamsize length = input_->peek() == EOF ? 0 : input_->readsome(block_.data(), block_bytes);
    if (length == 0 && input_->good()) length = input_->read(block_.data(), block_bytes).gcount();
    if (input_->bad()) throw std::ios_base::failure("the input cannot be read");
    bytes = {block_.data(), static_cast<std::size_t>(length)};
  }
  if (!std::exchange(has_begun_, true) && bytes.starts_with("PK\3\4"))
    throw InputError("this is a workbook or an archive; save the board as CSV or text");
  has_ended_ = bytes.empty();
  utf8_.erase(0, std::exchange(taken_, 0));
  converter_.convert(bytes, utf8_);
  return true;
}

bool Source::read_more() {
  if (taken_ == utf8_.size() && !convert_more()) return false;
  text_.erase(0, text_.size() - rest.size());
  make_plain(std::string_view(utf8_).substr(std::exchange(taken_, utf8_.size())));
  rest = text_;
  return true;
}

void Source::put_back(std::string_view text) { rest = text_ = std::string(text).append(rest); }

void Source::make_plain(std::string_view utf8) {
  if (previous_ != '\r' && previous_ != '\x1B' && !in_escape_ && append_if_ascii(utf8, text_)) return;
  for (char32_t character : characters(utf8)) {
    if (character == 0) continue;  // ASCII in any wider encoding then reads the same.
    if (character >= U'！' && character <= U'～') character -= U'！' - U'!';
    // Output that was copied from a terminal may still have its colours, such as ESC [ 1 ; 31 m.
    if ((previous_ == '\x1B' && character == '[') || (in_escape_ && character >= ' ' && character <= '~')) {
      in_escape_ = !in_escape_ || character < '@';
    } else if (in_escape_ = false; character >= 0x7F) {
      text_ += plain_form(character);
    } else if (character >= ' ' || character == '\t') {
      text_ += to_lower(static_cast<char>(character));
    } else if (is_one_of(static_cast<char>(character), "\n\r\f\v")) {
      if (character != '\n' || previous_ != '\r') text_ += '\n';
    } else if (!is_one_of(static_cast<char>(character), "\a\b\x1A\x1B")) {
      throw InputError("this is not text; save the board as CSV or text");
    }
    previous_ = character;
  }
}

/// The first record begins with {" and each but the last is followed by a line that begins with a brace.
std::optional<std::string> Source::take_record() {
  constexpr std::size_t npos = std::string_view::npos;
  for (std::size_t searched = 0;; convert_more()) {
    const std::string_view text = std::string_view(utf8_).substr(taken_);
    const std::size_t end = text.find('\n', searched);
    const std::size_t next = text.find_first_not_of(" \t\r\n", end);
    const bool starts_otherwise = lines_taken_ == 0 && text.size() > 1 && !text.starts_with("{\"");
    if (starts_otherwise || text.size() > max_text_bytes) return std::nullopt;
    searched = std::min(end, text.size());
    if (next == npos && !has_ended_) continue;
    const std::string_view line = trimmed(text.substr(0, end), " \t\r");
    const bool is_whole = line.starts_with("{\"") && line.ends_with('}');
    const bool precedes_one =
        next != npos && text[next] == '{' && !line.empty() && !is_one_of(line.back(), "[,:");
    const bool ends_them = lines_taken_ > 0 && (is_whole || (next == npos && line.starts_with('{')));
    if (!precedes_one && !ends_them) return std::nullopt;
    lines_taken_ += count_line_ends(text.substr(0, next));
    taken_ += std::min(next, text.size());
    return std::string(line);
  }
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
