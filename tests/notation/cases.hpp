// What the tests of reading share.
#pragma once

#include <gtest/gtest.h>

#include <fstream>
#include <string>

#include "queens/notation.hpp"

namespace queens::test {

using Boards = std::vector<Board>;

inline const Board four = to_board({1, 3, 0, 2});

inline std::string read_as(const Boards& boards) {
  std::string text = "read as";
  for (const Board& board : boards) text += " " + to_text(board, Format::json);
  return text;
}

/// The error, or `read_as` the boards.
inline std::string error_of(std::string_view text, const ReadOptions& options = {}) {
  try {
    return read_as(read_boards(text, options).boards);
  } catch (const InputError& error) {
    return error.what();
  }
}

/// The cases in a file of data/. Each starts with a line "=== TITLE".
inline std::vector<std::pair<std::string, std::string>> cases_in(const std::string& name) {
  std::ifstream file(QUEENS_SOURCE_DIR "/tests/notation/data/" + name);
  std::vector<std::pair<std::string, std::string>> cases;
  for (std::string line; std::getline(file, line);) {
    if (line.starts_with("=== ")) {
      cases.emplace_back(line.substr(4), "");
    } else if (!cases.empty()) {
      cases.back().second += line + '\n';
    }
  }
  EXPECT_FALSE(cases.empty()) << name;
  return cases;
}

inline std::string repeated(std::string_view piece, std::size_t times) {
  std::string text;
  while (times-- > 0) text += piece;
  return text;
}

}  // namespace queens::test
