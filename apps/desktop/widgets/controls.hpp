// The app's ordinary controls. Every command is a menu entry with a key; a button only shows one of those.
#pragma once

#include <QAction>
#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QToolButton>
#include <functional>

#include "desktop/widgets/icons.hpp"

namespace queens::desktop {

/// `keys` is as in "Right; Ctrl+F".
QAction* add_command(QMenu* menu, const QString& text, const QString& keys, std::function<void()> run,
                     Icon picture = Icon::none);
QAction* add_switch(QMenu* menu, const QString& text, const QString& keys, std::function<void(bool)> changed);

enum class Look { outlined, flat, primary };

/// Shows the command's icon, or else `label`, or both if both are given.
QToolButton* button_for(QAction* command, const QString& label = {}, Look look = Look::outlined);

/// Enables a command and shows its buttons, or the opposite.
void offer(QAction* command, bool offered);

/// Never interprets its text as markup. `role` is a name in the style sheet.
QLabel* plain_label(const QString& text, const char* role = "");

/// Lays out widgets in a line; a null one is a stretch.
QBoxLayout* in_row(std::initializer_list<QWidget*> widgets, int spacing = 6);

/// A rounded panel with a heading, some tools beside that, and a body.
QWidget* card(const QString& heading, QWidget* body, std::initializer_list<QWidget*> tools = {});

class Choice : public QComboBox {
 public:
  Choice(const QString& name, const QStringList& items);
  void choose_next() { setCurrentIndex((currentIndex() + 1) % count()); }

 protected:
  void paintEvent(QPaintEvent* event) override;
};

/// A number to type. Anything out of range is put back, and the range is stated.
class NumberField : public QLineEdit {
 public:
  NumberField(const QString& name, std::uint64_t least, std::uint64_t most,
              std::function<void(const QString&)> complain);

  std::uint64_t value() const { return value_; }
  void set_value(std::uint64_t value);
  /// As if the user had typed it; does nothing if it is out of range.
  void enter(std::uint64_t value);
  QSize sizeHint() const override;
  QSize minimumSizeHint() const override { return sizeHint(); }

  std::function<void()> on_change;

 private:
  std::uint64_t least_;
  std::uint64_t most_;
  std::uint64_t value_;
};

/// The size field between its two buttons, whose commands go into the menu.
QWidget* size_picker(NumberField* field, QMenu* menu);

}  // namespace queens::desktop
