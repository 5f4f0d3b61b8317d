#include "recording/recursion.hpp"

#include <algorithm>

namespace queens::homework {

std::vector<bool> recursive_functions(const Recording& recording) {
  std::vector<bool> recursive(recording.names.size());
  std::vector<int> open(recording.names.size());
  for (const Step& step : recording.steps) {
    const Index function = recording.frames[step.frame].function;
    if (step.kind == Step::Kind::call && ++open[function] > 1) recursive[function] = true;
    if (step.kind == Step::Kind::leave) --open[function];
  }
  return recursive;
}

Recursion recursion_of(const Recording& recording, const std::vector<bool>& recursive, const Track& track) {
  const std::vector<Frame>& frames = recording.frames;
  std::vector<Index> nearest(frames.size(), none);
  for (Index frame = 1; frame < frames.size(); ++frame) {
    nearest[frame] =
        recursive[frames[frame].function] ? frames[frame].function : nearest[frames[frame].parent];
  }
  std::vector<int> changes(recording.names.size());
  for (const Sample& sample : track.samples) {
    if (const Index function = nearest[recording.acting_frame(sample.step)]; function != none)
      ++changes[function];
  }
  Recursion result{none, std::vector<Index>(frames.size()), std::vector<int>(frames.size())};
  const auto most = std::ranges::max_element(changes);
  if (most == changes.end() || *most == 0) return result;
  result.function = static_cast<Index>(most - changes.begin());
  for (Index frame = 1; frame < frames.size(); ++frame) {
    const bool searches = frames[frame].function == result.function;
    result.owner[frame] = searches ? frame : result.owner[frames[frame].parent];
    result.depth[frame] = result.depth[frames[frame].parent] + (searches ? 1 : 0);
  }
  return result;
}

}  // namespace queens::homework
