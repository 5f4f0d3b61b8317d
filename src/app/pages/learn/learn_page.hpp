// Watching a search. The page keeps no search state: it steers the player and shows its scenes.
#pragma once

#include "pages/board_pad.hpp"
#include "pages/learn/exports.hpp"
#include "pages/learn/lists.hpp"
#include "pages/learn/own_program.hpp"
#include "pages/learn/tree_pad.hpp"
#include "pages/page.hpp"

namespace queens::pages {

class LearnPage final : public Page {
 public:
  explicit LearnPage(Context& context);

  void open(const lesson::Lesson& lesson) override;
  lesson::Lesson lesson() const override;
  void open_board(const Board& board) override;
  void follow_size(int size) override;
  Board board() const override;
  Document document(const ExportOptions& options) override { return exports_.document(options); }

  void update() override;
  void add_controls(Controls& controls) override;
  void show(View& view) const override;
  void paint(const std::string& panel, draw::Canvas& canvas) const override;
  bool input(const std::string& panel, const Input& input) override;

  lesson::Player::Tick tick() override { return transport_.player.tick(context_.now); }
  bool is_seeking() const override { return session().jumping(); }
  void leave() override { transport_.player.steer(); }
  bool escape() override { return std::exchange(lists_.selected_call, std::nullopt).has_value(); }
  bool has_reached(lesson::Until until) const override;
  lesson::Score score() const override { return session().score(); }

  /// Throws InputError, and changes nothing, if the text is no recording.
  void open_recording(std::string text);
  bool shows_recording() const { return own_ != nullptr; }

  const lesson::Scene& scene() const { return scene_; }
  const BoardPad& board_pad() const { return boards_[0]; }
  const TreePad& tree_pad() const { return trees_[0]; }

 private:
  enum PanelIndex { code, stack, tree, chart };

  const lesson::Session& session() const { return transport_.player.session(); }
  bool is_comparing() const { return scene_.lanes.size() > 1; }
  /// Two boards leave no room for the code and the stack.
  bool is_shown(PanelIndex panel) const {
    return panels_[panel] && (!is_comparing() || panel >= tree) && !(own_ && panel == chart);
  }
  void open_session(std::unique_ptr<lesson::Session> session);
  /// Opens the current lesson afresh, with a change.
  void restart(const std::function<void(lesson::Lesson&)>& change);
  void choose_square(const Gesture& gesture);
  void add_search_controls(Controls& controls);
  void add_panel_controls(Controls& controls);
  void add_quiz_controls(Controls& controls);
  std::string opening_note() const;

  Context& context_;
  Transport transport_{context_};
  std::unique_ptr<OwnProgram> own_;  ///< While a recording is shown.
  lesson::Viewing viewing_;
  lesson::Panels panels_ = {};
  lesson::Scene scene_;
  std::pair<Square, Time> last_guess_ = {{-1, -1}, {}};
  /// What the lists and the trees last scrolled to show.
  std::tuple<lesson::Lesson, lesson::Language, std::optional<int>, draw::Box, draw::Box> followed_;

  std::array<BoardPad, 2> boards_ = {{{context_, "board0", false}, {context_, "board1", false}}};
  /// Beside one board, and under each of two.
  std::array<TreePad, 3> trees_ = {{{context_, "tree"}, {context_, "tree0"}, {context_, "tree1"}}};
  Lists lists_{context_};
  WorkChart chart_{context_};
  LearnExports exports_{context_, transport_, chart_, viewing_};
};

}  // namespace queens::pages
