// What Learn has in addition while it shows a recording of the user's own program.
#pragma once

#include <memory>

#include "diagnosis/replay.hpp"
#include "draw/rows.hpp"
#include "pages/learn/transport.hpp"

namespace queens::pages {

class OwnProgram {
 public:
  /// Runs nothing. Throws InputError if the text is no recording.
  OwnProgram(Context& context, std::string text);

  /// At its start. With `compared`, it is kept level with the textbook's search.
  std::unique_ptr<lesson::Session> session(bool compared) const;

  /// Follows the recording to its lane's step, and there adds to the caption.
  void show(lesson::Lane& lane);
  /// What its controls ask of the page.
  struct Page {
    Transport& transport;
    std::function<void(bool)> compare;
    std::function<void()> close;
  };
  void add_controls(Controls& controls, const Page& page, bool compared);
  bool has_output() const { return !replay_->recording().output.empty(); }

  Panel output_panel() const;
  void paint_output(draw::Canvas& canvas) const;
  void scroll_output(const Input& input);

 private:
  std::string opening_note() const;
  draw::Rows output_rows() const;
  bool has_mistake() const { return replay_->diagnosis().accuses(); }

  Context& context_;
  std::string text_;
  std::shared_ptr<const homework::Replay> replay_;
  std::size_t printed_ = 0;
  std::vector<std::string> output_;  ///< Its latest lines.
  std::optional<int> first_line_;    ///< In view; nothing to follow the end.
};

/// The way into the browser's editor.
void add_editor_control(Controls& controls, Context& context, bool has_run);

}  // namespace queens::pages
