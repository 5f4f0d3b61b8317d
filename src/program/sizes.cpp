#include "program/sizes.hpp"

#include <algorithm>
#include <cctype>

#include "program/search.hpp"

namespace queens::program {
namespace {

void add_numbers(std::string_view text, std::set<int>& sizes) {
  int number = 0;
  bool is_number = true;
  for (std::size_t at = 0; at <= text.size(); ++at) {
    const auto letter = static_cast<unsigned char>(at < text.size() ? text[at] : ' ');
    if (std::isalnum(letter) != 0 || letter == '_') {
      is_number = is_number && std::isdigit(letter) != 0;
      number = std::min(1000, number * 10 + letter - '0');
      continue;
    }
    if (is_number && number >= 1 && number <= largest_board) sizes.insert(number);
    number = 0;
    is_number = true;
  }
}

}  // namespace

SizeHints size_hints(const Recording& recording, const Tracks& tracks, Index from, Index to) {
  SizeHints hints;
  add_numbers(recording.program.input, hints.given);
  for (const std::string& word : recording.program.arguments) add_numbers(word, hints.given);
  add_numbers(recording.program.source, hints.literals);
  for (const Track& track : tracks.all) {
    const auto later = std::ranges::upper_bound(track.samples, from, {}, &Sample::step);
    if (later == track.samples.begin() || (later != track.samples.end() && later->step <= to)) continue;
    const Shape& shape = tracks.shape(*std::prev(later));
    if (shape.kind != Shape::Kind::number || shape.at(0) < 1 || shape.at(0) > largest_board) continue;
    // A counter that has finished counting is not a size. A size is set, and at most set again.
    if (later - track.samples.begin() <= 3) hints.steady.insert(shape.at(0));
  }
  return hints;
}

}  // namespace queens::program
