#pragma once

#include <QVariantAnimation>

#include "board/symmetry.hpp"
#include "desktop/widgets/controls.hpp"

namespace queens::desktop {

/// One solution, which turns and flips into its relatives.
class Relatives : public QWidget {
 public:
  explicit Relatives(QMenu* menu);

  /// An empty one shows nothing.
  void show_solution(const Solution& solution);
  /// As it lies after the turns so far.
  const Solution& shown() const { return shown_; }

 protected:
  void paintEvent(QPaintEvent* event) override;

 private:
  void turn(Symmetry symmetry);
  void describe();

  Solution original_;
  Solution before_;
  Solution shown_;
  Symmetry turning_ = Symmetry::identity;
  QVariantAnimation phase_;
  QWidget* stage_ = new QWidget;
  QLabel* words_ = plain_label({}, "muted");
};

}  // namespace queens::desktop
