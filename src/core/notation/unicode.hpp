// Bytes to text, for every part of the project.
#pragma once

#include <string>
#include <string_view>

namespace queens::notation {

/// Bytes are UTF-8 unless a byte-order mark says UTF-16. The mark is dropped, and invalid UTF-8 becomes
/// U+FFFD, so that a comment in an old code page does no harm. Throws InputError for invalid UTF-16.
std::string to_utf8(std::string_view bytes);

/// The same, for bytes that arrive in blocks of any length.
class Utf8Converter {
 public:
  /// Appends to `text`. An empty block is the last.
  void convert(std::string_view block, std::string& text);

 private:
  std::string mark_;  ///< UTF-16's, once it has been read.
  std::string held_;  ///< What may be the start of a character.
  bool has_begun_ = false;
};

/// The characters of UTF-8 text.
std::u32string characters(std::string_view text);

}  // namespace queens::notation
