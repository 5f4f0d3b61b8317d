// What Learn and Your code share: a search that is followed step by step, with its boards, code, stack and
// trees. The page keeps no search state: it steers the player and shows its scenes.
#pragma once

#include "pages/board_pad.hpp"
#include "pages/learn/exports.hpp"
#include "pages/learn/lists.hpp"
#include "pages/learn/tree_pad.hpp"
#include "pages/page.hpp"

namespace queens::pages {

class SearchPage : public Page {
 public:
  Board board() const override;
  Document document(const ExportOptions& options) override { return exports_.document(options); }

  void update() override;
  void show(View& view) const override;
  void paint(const std::string& panel, draw::Canvas& canvas) const override;
  bool input(const std::string& panel, const Input& input) override;

  lesson::Player::Tick tick() override { return transport_.player.tick(context_.now); }
  bool is_seeking() const override { return session().jumping(); }
  void leave() override { transport_.player.steer(); }
  bool escape() override { return std::exchange(lists_.selected_call, std::nullopt).has_value(); }

  const lesson::Scene& scene() const { return scene_; }
  const BoardPad& board_pad() const { return boards_[0]; }
  const TreePad& tree_pad() const { return trees_[0]; }

 protected:
  /// In the order of lesson::panel_names.
  enum PanelIndex { code, stack, tree, chart, experiment };

  /// The user's choice of panels is remembered under the page's name.
  SearchPage(Context& context, lesson::PageName name, lesson::Panels at_first);

  /// Adds what only this page has to say to a new scene, before anything shows it.
  virtual void annotate(lesson::Scene& scene) = 0;
  virtual void choose_square(const Gesture& gesture) = 0;

  const lesson::Session& session() const { return transport_.player.session(); }
  void open_session(std::unique_ptr<lesson::Session> session);
  bool is_comparing() const { return scene_.lanes.size() > 1; }
  bool is_shown(PanelIndex panel) const;
  Controls::Entry& add_panel_switch(Controls& controls, PanelIndex panel, const char* name, const char* label,
                                    const char* key);
  /// The switches of the stack and the tree, and the controls inside them.
  void add_stack_and_tree_controls(Controls& controls, bool minor = false);

  Context& context_;
  Transport transport_{context_};
  lesson::Viewing viewing_;
  lesson::Panels panels_;
  lesson::Scene scene_;
  Lists lists_{context_};
  SearchExports exports_{context_, transport_, viewing_};

 private:
  bool is_offered(PanelIndex panel) const;
  void switch_panel(PanelIndex panel, bool on);
  std::string setting_of(std::size_t panel) const;

  lesson::PageName name_;
  /// What the lists and the trees last scrolled to show.
  std::tuple<lesson::Lesson, lesson::Language, std::optional<int>, draw::Box, draw::Box> followed_;
  std::array<BoardPad, 2> boards_ = {{{context_, "board0", false}, {context_, "board1", false}}};
  /// Beside one board, and under each of two.
  std::array<TreePad, 3> trees_ = {{{context_, "tree"}, {context_, "tree0"}, {context_, "tree1"}}};
};

}  // namespace queens::pages
