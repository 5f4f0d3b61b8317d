#pragma once

#include <QProgressBar>

#include "desktop/browse/gallery.hpp"
#include "desktop/browse/relatives.hpp"
#include "queens/count.hpp"

namespace queens::desktop {

/// All of a problem's solutions: to look through, and to count.
class BrowsePage : public Page {
 public:
  explicit BrowsePage(const Notify& notify);

  void open_board(const Board& board) override;
  void follow_size(int size) override;
  Board board() const override;
  lesson::Picture picture() const override;
  void set_labels(Labels) override {}

 protected:
  void showEvent(QShowEvent* event) override;

 private:
  void reload();
  void show_selection();
  void start_count();
  void show_progress(const CountProgress& progress);
  void end_count(const QString& figure, const QString& remark);
  bool grouped() const { return group_->isChecked() && group_->isEnabled(); }

  Board problem_;
  bool loaded_ = false;  ///< Nothing is searched for until the page is first seen.
  bool counting_ = false;

  NumberField* size_;
  Gallery* gallery_;
  Relatives* relatives_ = nullptr;
  QLabel* summary_ = plain_label({}, "muted");
  QLabel* total_ = plain_label({}, "figure");
  QLabel* remark_ = plain_label({}, "muted");
  QProgressBar* progress_ = new QProgressBar;
  QAction* group_ = nullptr;
  QAction* count_ = nullptr;
  Background counter_;
};

}  // namespace queens::desktop
