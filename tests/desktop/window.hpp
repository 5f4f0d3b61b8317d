// A window to test as a user would: controls are found by their accessible names, and get real clicks and
// keys.
#pragma once

#include <gmock/gmock.h>

#include <QSettings>
#include <QTemporaryDir>
#include <functional>
#include <memory>

#include "desktop/main_window.hpp"

namespace queens::desktop {

class Window : public ::testing::Test {
 protected:
  static void SetUpTestSuite();
  void SetUp() override { open_window(); }
  void open_window();

  /// The visible one of that name. Throws if there is none.
  QWidget* control(const QString& name) const;
  bool has_control(const QString& name) const;
  /// Its text, or failing that its accessible description.
  std::string words(const QString& name);

  void click(const QString& name);
  void click(QWidget* widget, QPointF point, Qt::MouseButton button = Qt::LeftButton);
  void click_square(Square square, Qt::MouseButton button = Qt::LeftButton);
  void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {}, int times = 1);
  void type(const QString& field, const QString& text);

  /// The model, for reading.
  const pages::App& app() const { return window->driver().app(); }
  void act(const std::function<void(pages::App&)>& action) const { window->driver().act(action); }
  void start(const lesson::Lesson& lesson) const;
  QWidget* viewport(const QString& name) const;
  void click(const QString& panel, draw::Point point, Qt::MouseButton button = Qt::LeftButton);
  const pages::BoardPad& board() const;
  bool is_running() { return words("Start or pause") == "Pause"; }
  int queens_shown();
  lesson::Scene scene();
  static bool eventually(const std::function<bool()>& condition);
  bool says(const QString& name, const std::string& text);

  QTemporaryDir folder;
  QSettings settings{folder.filePath("settings.ini"), QSettings::IniFormat};
  std::unique_ptr<MainWindow> window;
};

}  // namespace queens::desktop
