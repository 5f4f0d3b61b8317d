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

std::vector<Token> tokenise(std::string_view text);

std::string shape_of(std::span<const Token> tokens);

/// The quick way for text that holds only numbers and dots, between spaces or commas. Appends their cells and
/// returns the number of commas, or nothing if it meets anything else.
std::optional<std::size_t> append_plain_cells(std::string_view text, std::vector<Cell>& cells);

/// The separator between which an empty field is an empty square, or 0.
char field_separator(std::string_view text);

}  // namespace queens::notation
