// A recording of the user's own program as a track.
#pragma once

#include <memory>

#include "diagnosis/replay.hpp"
#include "lesson/recorded_tree.hpp"
#include "lesson/track.hpp"

namespace queens::lesson {

class RecordedTrack final : public Track {
 public:
  explicit RecordedTrack(std::shared_ptr<const homework::Replay> replay);

  const Moment& now() const override { return now_; }
  const Moment& frontier() const override { return end_; }
  void explore(Step /*steps*/) override {}
  void seek(Step step) override { now_ = moment_at(std::min(step, end_.step)); }
  bool run(Step steps, const Condition& reached) override;
  Step first_step_where(const Condition& holds) override;

  Lane lane(const Viewing& viewing) override;
  std::string program(Language /*language*/) const override { return replay_->recording().program.text(); }

 private:
  Moment moment_at(Step step) const;
  Caption caption(const homework::Moment& shown) const;
  Picture picture(const homework::Moment& shown, bool dots) const;

  std::shared_ptr<const homework::Replay> replay_;
  RecordedTree tree_;
  std::vector<std::string> lines_;
  std::vector<int> depths_;  ///< Of each frame.
  Moment end_;
  Moment now_;
};

/// A recording whose size is unknown is shown on an empty board of the usual size.
inline int shown_size(const homework::Replay& replay) {
  return replay.search().size > 0 ? replay.search().size : Board{}.size;
}

/// The text's lines as they are shown: tabs widened, control characters blanked, and long ones cut short.
std::vector<std::string> shown_lines(std::string_view text, std::size_t width);

}  // namespace queens::lesson
