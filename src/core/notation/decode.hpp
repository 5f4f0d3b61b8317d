#pragma once

#include <iosfwd>
#include <optional>
#include <string>
#include <string_view>

#include "notation/unicode.hpp"

namespace queens::notation {

/// Turns bytes into plain text: lower-case ASCII with the same lines, ended by \n. Chess pieces, dots, dashes
/// and box drawing become their plain cousins, any other symbol one byte above 127, and any other letter "?".
/// Throws InputError if the bytes are not text.
std::string decode(std::string_view bytes);

/// The same, a block at a time.
class Source {
 public:
  explicit Source(std::string_view bytes) : unread_(bytes) {}
  explicit Source(std::istream& input) : input_(&input) {}
  /// For what `decode` has returned.
  static Source of_plain(std::string_view text);

  /// What is decoded and not yet used. Whoever uses text removes it from the front.
  std::string_view rest;

  /// Adds to `rest`, though maybe nothing. False at the end.
  bool read_more();
  /// Puts text back in front of `rest`.
  void put_back(std::string_view text);

  /// Enough to tell what a sign or a bracket begins.
  static constexpr std::size_t look_ahead = 200;
  /// Up to `length` characters of what is left of the line.
  std::string_view ahead(std::size_t length = look_ahead);

  /// Takes the next line as it was written, if the text so far is JSON Lines. Only before `read_more`.
  std::optional<std::string> take_record();
  /// Those that `take_record` has passed.
  int lines_taken() const { return lines_taken_; }

 private:
  bool convert_more();
  void make_plain(std::string_view utf8);

  std::string_view unread_;
  std::istream* input_ = nullptr;
  Utf8Converter converter_;
  std::string block_, utf8_, text_;
  std::size_t taken_ = 0;  ///< Of `utf8_`, as records.
  int lines_taken_ = 0;
  char32_t previous_ = 0;
  bool in_escape_ = false;
  bool has_begun_ = false;
  bool has_ended_ = false;
};

}  // namespace queens::notation
