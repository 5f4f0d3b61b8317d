#include "diagnosis/other_sizes.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <utility>

#include "diagnosis/diagnosis.hpp"
#include "recording/history.hpp"
#include "recording/problems.hpp"
#include "recording/thresholds.hpp"

namespace queens::homework {
namespace {

/// The one place in its input or arguments that holds the size, if there is just one.
std::pair<std::string*, std::size_t> place_of(int size, Program& program) {
  const std::string word = std::to_string(size);
  std::vector<std::pair<std::string*, std::size_t>> places;
  const auto look = [&](std::string& text) {
    const std::size_t at = find_word(text, word);
    if (at == text.npos) return;
    const bool is_twice = find_word(std::string_view(text).substr(at + word.size()), word) != text.npos;
    places.insert(places.end(), is_twice ? 2 : 1, {&text, at});
  };
  look(program.input);
  for (std::string& argument : program.arguments) look(argument);
  if (places.size() != 1) return {};
  return places[0];
}

}  // namespace

OtherSizes::OtherSizes(std::string recording) : recording_(std::move(recording)) {
  const Recording first = read_recording(recording_);
  const bool was_called = first.called && first.called->size > 0;
  program_ = first.program;
  if ((!was_called && program_.input.empty() && program_.arguments.empty()) || problem_set(first)) return;
  const Diagnosis diagnosis = diagnose(first);
  first_size_ = diagnosis.search.size;
  if (diagnosis.verdict != Verdict::correct ||
      (!was_called && place_of(first_size_, program_).first == nullptr))
    return;
  right_ = {first_size_};
  gives_all_ = diagnosis.gives_all;
  for (int size = threshold::largest_size_tried; size >= threshold::smallest_size_tried; --size) {
    if (size != first_size_) to_try_.push_back(size);
  }
}

std::optional<OtherSizes::Trial> OtherSizes::next() const {
  if (to_try_.empty()) return std::nullopt;
  Trial trial{program_, in_full_};
  trial.program.size = to_try_.back();
  if (const auto [text, at] = place_of(first_size_, trial.program); text != nullptr)
    text->replace(at, std::to_string(first_size_).size(), std::to_string(to_try_.back()));
  return trial;
}

void OtherSizes::take(std::string recording) {
  const Recording run = read_recording(recording);
  const Diagnosis diagnosis = diagnose(run);
  const int size = to_try_.back();
  // A larger board would only take longer.
  if (run.ending.kind == Ending::Kind::out_of_time || run.ending.kind == Ending::Kind::stopped)
    return to_try_.clear();
  // Some solutions are a right answer too, and only the search shows whether it meant to give them all.
  const bool is_as_good = diagnosis.verdict == Verdict::correct && (diagnosis.gives_all || !gives_all_);
  if (!is_as_good && !std::exchange(in_full_, true)) return;
  in_full_ = false;
  to_try_.pop_back();
  if (diagnosis.verdict == Verdict::correct && diagnosis.search.size == size) right_.push_back(size);
  // The number may have been something else that happened to equal the size.
  if (diagnosis.search.size == first_size_) return to_try_.clear();
  if (!diagnosis.accuses()) return;
  recording_ = std::move(recording);
  to_try_.clear();
}

std::string OtherSizes::result() const {
  if (right_.empty()) return recording_;
  return with_heading(recording_, "right_for", fmt::format("[{}]", fmt::join(right_, ",")));
}

}  // namespace queens::homework
