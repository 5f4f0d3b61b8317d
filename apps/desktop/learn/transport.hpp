#pragma once

#include <QSlider>

#include "desktop/widgets/controls.hpp"
#include "lesson/player.hpp"

namespace queens::desktop {

/// The scrubber, and the controls that move along the timeline.
class Transport : public QWidget {
 public:
  Transport(lesson::Player& player, QMenu* menu);

  void show_scene(const lesson::Scene& scene);
  lesson::Pace pace() const;
  bool moves_only() const { return moves_only_->isChecked(); }

 private:
  QAction* add_jump(QMenu* menu, const QString& text, const QString& keys, lesson::Jump jump, Icon picture);
  QBoxLayout* build_buttons(QMenu* menu);
  void build_speed(QMenu* menu, QBoxLayout* row);
  void apply_speed();
  void ask_for_step();

  lesson::Player& player_;
  QSlider* scrubber_ = new QSlider(Qt::Horizontal);
  QSlider* speed_ = new QSlider(Qt::Horizontal);
  QLabel* position_ = plain_label({}, "muted");
  QLabel* speed_text_ = plain_label({}, "muted");
  QAction* play_ = nullptr;
  QToolButton* play_button_ = nullptr;
  QAction* moves_only_ = nullptr;
  lesson::Step horizon_ = 0;
};

}  // namespace queens::desktop
