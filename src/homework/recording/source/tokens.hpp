// Source text in any of the languages, cut into words and signs.
#pragma once

#include <string_view>
#include <vector>

#include "recording/source/languages.hpp"

namespace queens::homework {

/// A word, a number, a string with its quotes, a whole directive of C, `::`, `->`, `=>`, or one other sign.
struct Token {
  std::string_view text;  ///< Within the source.
  int line = 0;           ///< Within the source, from 1.
  int indent = -1;        ///< Of its line, if it is the first there; else -1.
  /// For an opening bracket, the index of the closing one, or of the last token if there is none.
  std::size_t partner = 0;

  bool operator==(std::string_view other) const { return text == other; }
  bool is_word() const;
  bool is_string() const { return !text.empty() && notation::is_one_of(text[0], "\"'`"); }
  bool opens() const { return text == "(" || text == "[" || text == "{"; }
};

/// Leaves out comments. Any text will do, however wrong. An empty token comes last.
std::vector<Token> tokens_of(std::string_view source, Language language);

}  // namespace queens::homework
