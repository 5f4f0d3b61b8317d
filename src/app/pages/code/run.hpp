// A recorded run of the user's own program, and the panel with what it has printed.
#pragma once

#include <memory>

#include "diagnosis/replay.hpp"
#include "draw/rows.hpp"
#include "lesson/session.hpp"
#include "pages/context.hpp"

namespace queens::pages {

class ProgramRun {
 public:
  /// Runs nothing. Throws InputError if the text is no recording.
  ProgramRun(Context& context, std::string text);

  const std::string& text() const { return text_; }
  const homework::Replay& replay() const { return *replay_; }
  bool has_mistake() const { return replay_->diagnosis().accuses(); }

  /// At its start. With `compared`, it is kept level with the textbook's search.
  std::unique_ptr<lesson::Session> session(bool compared) const;

  /// Follows the recording to its lane's step, and there adds to the caption.
  void show(lesson::Lane& lane);
  bool has_output() const { return !replay_->recording().output.empty(); }

  Panel output_panel() const;
  void paint_output(draw::Canvas& canvas) const;
  void scroll_output(const Input& input);

 private:
  std::string opening_note() const;
  draw::Rows output_rows() const;

  Context& context_;
  std::string text_;
  std::shared_ptr<const homework::Replay> replay_;
  std::size_t printed_ = 0;
  std::vector<std::string> output_;  ///< Its latest lines.
  std::optional<int> first_line_;    ///< In view; nothing to follow the end.
};

}  // namespace queens::pages
