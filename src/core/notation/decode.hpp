#pragma once

#include <iosfwd>
#include <optional>
#include <string>
#include <string_view>

namespace queens::notation {

/// Turns UTF-8, UTF-16, UTF-32 or Windows-1252 into lower-case ASCII with the same lines, ended by \n.
/// Chess pieces, dots, dashes and box drawing become their plain cousins, any other symbol one byte above
/// 127, and any other letter "?". Throws InputError if the bytes are not text.
std::string decode(std::string_view bytes);

/// The same, a block at a time.
class Source {
 public:
  struct Encoding {
    std::size_t unit_bytes = 1;
    bool big_endian = false;
  };

  explicit Source(std::string_view bytes) : unread_(bytes) {}
  explicit Source(std::istream& input) : input_(&input) {}

  /// What is decoded and not yet used. Whoever uses text removes it from the front.
  std::string_view rest;

  /// Adds to `rest`, though maybe nothing. False at the end.
  bool read_more();

  /// Enough to tell what a sign or a bracket begins.
  static constexpr std::size_t look_ahead = 200;
  /// Up to `length` characters of what is left of the line.
  std::string_view ahead(std::size_t length = look_ahead);

 private:
  std::string_view next_block();
  void decode_bytes(std::string_view bytes);

  std::string_view unread_;
  std::istream* input_ = nullptr;
  std::string block_, text_;
  std::string held_;  ///< Bytes that wait for the next block.
  std::optional<Encoding> encoding_;
  char32_t previous_ = 0;
  bool has_ended_ = false;
};

}  // namespace queens::notation
