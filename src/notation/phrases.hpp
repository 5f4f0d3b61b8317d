// The first step in reading free-form text: cutting it into phrases. A phrase is a line, or the inside of an
// innermost pair of brackets, so that a row looks the same whether a person, Python or C wrote it.
#pragma once

#include <functional>
#include <string_view>

#include "notation/reader.hpp"

namespace queens::notation {

struct Phrase {
  std::string_view text;
  int line = 0;
  int depth = 0;                ///< How many brackets are round it.
  bool in_parentheses = false;  ///< The innermost of them are round ones.
  std::string_view name = {};   ///< The word that touches the bracket, as in queen(1,2).
  bool in_braces = false;
};

/// An empty phrase marks a gap: a blank line, or the edge of a group of brackets. Comments are left out.
/// So are brackets that hold no data, and `reader` is told of those.
void split_into_phrases(std::string_view text, Reader& reader,
                        const std::function<void(const Phrase&)>& on_phrase);

}  // namespace queens::notation
