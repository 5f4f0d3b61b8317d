// The model's table of commands as actions, menus and widgets.
#pragma once

#include <QMainWindow>
#include <functional>
#include <map>

#include "pages/view.hpp"

namespace queens::desktop {

class ControlSet {
 public:
  using Run = std::function<void(const std::string& id, const std::string& value)>;

  ControlSet(QMainWindow& window, Run run) : window_(window), run_(std::move(run)) {}

  /// The widget that holds a bar's controls, made at the first call.
  QWidget* bar(const std::string& name);
  void show(const pages::View& view);

 private:
  struct Made {
    pages::Control shown;
    draw::Theme theme;
    QAction* action = nullptr;
    QMenu* submenu = nullptr;   ///< Of a choice.
    QWidget* widget = nullptr;  ///< In the bar.
    QWidget* field = nullptr;   ///< That widget, or the part of it that takes input.
  };

  Made make(const pages::Control& control);
  QWidget* make_field(const pages::Control& control);
  void refresh(Made& made, const pages::Control& control, const draw::Theme& theme);
  void fill_menus(const pages::View& view);

  QMainWindow& window_;
  Run run_;
  std::map<std::string, QWidget*> bars_;
  std::map<std::string, Made> made_;
  std::vector<std::string> in_menus_;
};

}  // namespace queens::desktop
