#pragma once

#include <QMainWindow>
#include <QSettings>

#include "desktop/files.hpp"
#include "desktop/stage.hpp"

namespace queens::desktop {

class MainWindow : public QMainWindow {
 public:
  /// The user's choices and work are read from the settings and written back, so those must outlive the
  /// window.
  explicit MainWindow(QSettings& settings);
  ~MainWindow() override;

  Driver& driver() { return driver_; }
  Files& files() { return files_; }

 protected:
  bool event(QEvent* event) override;
  void dragEnterEvent(QDragEnterEvent* event) override;
  void dropEvent(QDropEvent* event) override;

 private:
  void show_view(const pages::View& view);
  bool store(const pages::Changes& changes);
  void perform(const pages::Effect& effect);

  QSettings& settings_;
  Driver driver_;
  Files files_{*this, driver_};
  ControlSet controls_;
  Stage* stage_;
  QLabel* notice_;
  draw::Theme theme_;
};

}  // namespace queens::desktop
