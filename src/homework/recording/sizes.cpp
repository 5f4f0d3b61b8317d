#include "recording/sizes.hpp"

#include <algorithm>
#include <cctype>

#include "recording/problems.hpp"
#include "recording/recursion.hpp"
#include "recording/search.hpp"
#include "recording/thresholds.hpp"

namespace queens::homework {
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
  if (const auto problem = problem_set(recording)) hints.given = {problem->size};
  add_numbers(recording.program.text(), hints.literals);
  const std::vector<bool> recursive = recursive_functions(recording);
  for (const Track& track : tracks.all) {
    const auto later = std::ranges::upper_bound(track.samples, to, {}, &Sample::step);
    if (later == track.samples.begin()) continue;
    const Sample& last = *std::prev(later);
    const Shape& shape = tracks.shape(last);
    if (shape.kind != Shape::Kind::number || shape.at(0) < 1 || shape.at(0) > largest_board) continue;
    const bool is_constant =
        last.step <= from && later - track.samples.begin() <= threshold::most_changes_of_a_size;
    // A program may work through several sizes, and then the last is judged.
    const Step& step = recording.steps[last.step];
    const bool calls_others =
        step.frame + 1 < recording.frames.size() && recording.frames[step.frame + 1].parent == step.frame;
    const bool is_argument = step.kind == Step::Kind::call && calls_others && track.function != none &&
                             !recursive[track.function] && recording.frames[step.frame].returned > to &&
                             last.step <= from + (to - from) / 3 * 2;
    if (is_constant || is_argument) hints.steady.insert(shape.at(0));
  }
  return hints;
}

}  // namespace queens::homework
