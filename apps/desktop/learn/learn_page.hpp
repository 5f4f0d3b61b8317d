#pragma once

#include <QSettings>
#include <QSplitter>
#include <array>

#include "desktop/learn/panels.hpp"
#include "desktop/learn/transport.hpp"
#include "desktop/page.hpp"
#include "desktop/widgets/board_view.hpp"

namespace queens::desktop {

/// Watching a search. The page keeps no search state: it sends commands to the player and shows its scenes.
class LearnPage : public Page {
 public:
  LearnPage(QSettings& settings, Notify notify);
  ~LearnPage() override;

  void open_lesson(const lesson::Lesson& lesson);
  /// The latest scene, once the player has obeyed every command so far.
  ScenePointer settled_scene();
  lesson::Language language() const { return static_cast<lesson::Language>(language_->currentIndex()); }
  const Transport& transport() const { return *transport_; }

  void open_board(const Board& board) override;
  void follow_size(int size) override;
  Board board() const override;
  lesson::Picture picture() const override { return boards_[0]->picture(); }
  void set_labels(Labels labels) override;

 protected:
  void hideEvent(QHideEvent* event) override;
  void changeEvent(QEvent* event) override;

 private:
  QBoxLayout* build_toolbar(QMenu* menu);
  void build_panels(QMenu* menu, QBoxLayout* toolbar);
  void restore_layout();

  /// Opens the current lesson afresh, with a change.
  void restart(const std::function<void(lesson::Lesson&)>& change);
  void choose_square(Square square, bool block);
  void show_latest_scene();
  void show_controls();
  void show_panels();
  void show_views(int animation_milliseconds);

  QSettings& settings_;
  Notify notify_;
  lesson::Player player_;
  ScenePointer scene_ = player_.scene();
  Labels labels_ = Labels::from_zero;
  std::optional<int> selected_call_;
  bool showing_ = false;  ///< The controls are being set from a scene, not by the user.

  NumberField* size_ = new NumberField("Size", 1, lesson::max_size, notify_);
  NumberField* seed_ = new NumberField("Seed", 0, UINT64_MAX, notify_);
  QLabel* seed_label_ = plain_label(" Seed", "muted");
  Choice* algorithm_ = nullptr;
  Choice* rival_ = nullptr;
  Choice* language_ = new Choice("Language", {"C++", "Python", "Pseudocode"});
  QAction* find_all_ = nullptr;
  QAction* predict_ = nullptr;
  QAction* unfold_ = nullptr;
  QAction* clear_ = nullptr;

  struct Panel {
    const char* key;  ///< In the settings.
    QAction* shown;
    QWidget* card;
  };
  std::vector<Panel> panels_;
  std::array<BoardView*, 2> boards_ = {new BoardView("Board", true), new BoardView("Second board", true)};
  std::array<CaptionView*, 2> captions_ = {new CaptionView("Explanation"),
                                           new CaptionView("Second explanation")};
  CodeView* code_ = new CodeView;
  StackView* stack_ = new StackView;
  TreeView* tree_ = new TreeView;
  QSplitter* whole_ = new QSplitter;
  QSplitter* side_ = new QSplitter(Qt::Vertical);
  QSplitter* upper_ = new QSplitter;
  Transport* transport_ = nullptr;
};

}  // namespace queens::desktop
