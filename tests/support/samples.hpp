// The tables in tests/samples.
#pragma once

#include <fstream>
#include <string>
#include <vector>

namespace queens::test {

inline const std::string samples = QUEENS_SOURCE_DIR "/tests/samples/";

/// The rows of the folder's expected.csv, without the heading. No field has a quote or a line end in it.
inline std::vector<std::vector<std::string>> expected_of(const std::string& folder) {
  std::ifstream file(samples + folder + "/expected.csv");
  std::vector<std::vector<std::string>> rows;
  std::string line;
  std::getline(file, line);
  while (std::getline(file, line)) {
    rows.emplace_back(1);
    bool in_quotes = false;
    for (const char c : line) {
      if (c == '"') {
        in_quotes = !in_quotes;
      } else if (c == ',' && !in_quotes) {
        rows.back().emplace_back();
      } else if (c != '\r') {
        rows.back().back() += c;
      }
    }
  }
  return rows;
}

}  // namespace queens::test
