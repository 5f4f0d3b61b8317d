#include "notation/unicode.hpp"

#include <utf8.h>

#include <algorithm>
#include <iterator>

#include "queens/board.hpp"

namespace queens::notation {
namespace {

bool has_utf16_mark(std::string_view bytes) {
  return bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF");
}

std::u16string utf16_units(std::string_view bytes, std::string_view mark) {
  const std::size_t high = mark[0] == '\xFE' ? 0 : 1;
  std::u16string units;
  for (; bytes.size() > 1; bytes.remove_prefix(2))
    units += static_cast<char16_t>((bytes[high] & 0xFF) << 8 | (bytes[1 - high] & 0xFF));
  return units;
}

}  // namespace

void Utf8Converter::convert(std::string_view block, std::string& text) {
  // Most text is ASCII, which this finds many times as fast as validating it.
  unsigned char bits = 0;
  for (const unsigned char byte : block) bits |= byte;
  if (has_begun_ && mark_.empty() && held_.empty() && bits < 0x80) {
    text += block;
    return;
  }
  const bool is_last = block.empty();
  std::string_view bytes = held_ += block;
  if (!has_begun_) {
    if (bytes.size() < 3 && !is_last) return;
    has_begun_ = true;
    if (has_utf16_mark(bytes)) mark_ = bytes.substr(0, 2);
    bytes.remove_prefix(utf8::starts_with_bom(bytes.begin(), bytes.end()) ? 3 : mark_.size());
  }
  std::string wide;
  std::size_t whole = bytes.size();
  if (!mark_.empty()) {
    std::u16string units = utf16_units(bytes, mark_);
    if (!units.empty() && (units.back() & 0xFC00) == 0xD800) units.pop_back();  // Half of a pair.
    try {
      utf8::utf16to8(units.begin(), units.end(), std::back_inserter(wide));
    } catch (const utf8::exception&) {
      throw InputError("this is not text: its UTF-16 is damaged");
    }
    whole = 2 * units.size();
  } else if (!is_last) {
    const std::size_t last_start = bytes.size() - std::min<std::size_t>(bytes.size(), 4);
    for (std::size_t i = last_start; i < bytes.size(); ++i) {
      if ((bytes[i] & 0xC0) != 0x80) whole = (bytes[i] & 0x80) == 0 ? bytes.size() : i;
    }
  }
  const std::string_view ready = mark_.empty() ? bytes.substr(0, whole) : wide;
  const auto invalid = utf8::find_invalid(ready.begin(), ready.end());
  text.append(ready.begin(), invalid);
  utf8::replace_invalid(invalid, ready.end(), std::back_inserter(text));
  held_.erase(0, held_.size() - (bytes.size() - whole));
}

std::string to_utf8(std::string_view bytes) {
  std::string text;
  Utf8Converter converter;
  converter.convert(bytes, text);
  converter.convert({}, text);
  return text;
}

std::u32string characters(std::string_view text) {
  std::u32string result;
  utf8::utf8to32(text.begin(), utf8::find_invalid(text.begin(), text.end()), std::back_inserter(result));
  return result;
}

}  // namespace queens::notation
