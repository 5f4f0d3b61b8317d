// What a source file defines and uses, as far as its brackets and indentation show. That is enough to find
// the files of a program and its start. It never decides a verdict.
#pragma once

#include <set>
#include <string>

#include "recording/source/tokens.hpp"

namespace queens::homework {

/// A function or a method that is not inside another.
struct Definition {
  std::string_view name;
  std::string_view owner = {};  ///< Its class, if any.
  std::string space = {};       ///< "a::b::" in C++'s namespaces; "exports." in JavaScript.
  /// The words and signs of each that must be given, with a space after each, as in "int * board ".
  std::vector<std::string> parameters = {};
  bool has_defaults = false;
  std::string result = {};  ///< The declared type, written likewise.
  bool is_static = false;
  bool is_private = false;
  bool is_in_class = false;  ///< Rather than defined outside it, as `int Board::size()` is.
  std::size_t name_at = 0, first = 0, last = 0;  ///< Tokens: its name, and the two ends of its body.
  std::set<std::string_view> uses = {};

  bool is_constructor() const { return name == owner || name == "__init__" || name == "constructor"; }
};

/// It refers to the source's text, which must outlive it.
struct Outline {
  Outline(std::string_view source, Language language);

  std::vector<Token> tokens;
  std::vector<Definition> definitions;
  std::set<std::string_view> classes;
  std::set<std::string_view> words;          ///< All of them.
  std::set<std::string_view> words_outside;  ///< Those in no definition, export or import.
  /// As written: "solver.h" in quotes, "pkg.board" and "pkg.board.Board" for Python, "./board" for
  /// JavaScript.
  std::vector<std::string> imports;
  std::string package;  ///< Java's.

  bool has_main() const;
};

/// The name in `#include "name"`; empty for any other token.
std::string_view included_by(const Token& token);

}  // namespace queens::homework
