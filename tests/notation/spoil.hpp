// Small slips in a text, made without reading it as the product does.
#pragma once

#include <string>
#include <vector>

#include "board/random.hpp"

namespace queens::test {

/// Copies of the text, each with one digit made like another on its line, or one Q moved along its row.
inline std::vector<std::string> spoilings(const std::string& text, int most, std::uint64_t seed = 1) {
  std::vector<std::size_t> places;
  for (std::size_t at = 0; (at = text.find_first_of("Q0123456789", at)) != std::string::npos; ++at)
    places.push_back(at);
  Random random(seed);
  std::vector<std::string> copies;
  for (int trial = 0; trial < most && !places.empty(); ++trial) {
    const std::size_t at = places[random.next() % places.size()];
    const std::size_t start = text.rfind('\n', at) + 1;
    const std::string_view line = std::string_view(text).substr(start, text.find('\n', at) - start);
    std::vector<std::size_t> others;
    for (std::size_t i = 0; i < line.size(); ++i) {
      const std::string_view kind = text[at] == 'Q' ? ".-_" : "0123456789";
      if (kind.find(line[i]) != std::string_view::npos && line[i] != text[at]) others.push_back(start + i);
    }
    if (others.empty()) continue;
    const std::size_t other = others[random.next() % others.size()];
    std::string& copy = copies.emplace_back(text);
    copy[at] = text[other];
    if (text[at] == 'Q') copy[other] = 'Q';
  }
  return copies;
}

}  // namespace queens::test
