#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "notation/row.hpp"

namespace queens::notation {

struct Token {
  /// Each is a character, so that a phrase's shape is a string.
  enum Kind : char {
    number = 'n',
    symbol = 'm',  ///< One mark.
    run = 'r',     ///< Marks without separators, as in ".Q..".
    word = 'w',
    link = ':',  ///< A colon, an equals sign or an arrow.
  };
  Kind kind = word;
  Cell cell = blank;
  std::string_view text = {};
};

using Tokens = std::span<const Token>;
using Texts = std::vector<std::string_view>;

std::vector<Token> tokenise(std::string_view text);

std::string shape_of(Tokens tokens);
inline std::size_t count_of(Tokens tokens, Token::Kind kind) {
  return std::ranges::count(tokens, kind, &Token::kind);
}

/// The quick way for text that holds only numbers and dots, between spaces or commas. Appends their cells and
/// returns the number of commas, or nothing if it meets anything else. No number may cross `length`.
std::optional<std::size_t> append_plain_cells(const std::string& text, std::size_t length,
                                              std::vector<Cell>& cells);

/// The separator between which an empty field is an empty square, or 0.
char field_separator(std::string_view text);

Texts split(std::string_view text, std::string_view separator);
/// By the separator, or by spaces if that is 0.
Texts fields_of(std::string_view text, char separator);

}  // namespace queens::notation
