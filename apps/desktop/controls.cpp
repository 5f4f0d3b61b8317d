#include "desktop/controls.hpp"

#include <QComboBox>
#include <QLineEdit>
#include <QMenuBar>
#include <QProgressBar>
#include <QSlider>
#include <QStyledItemDelegate>
#include <QToolButton>
#include <set>
#include <utility>

#include "desktop/canvas.hpp"
#include "desktop/style.hpp"
#include "pages/icons.hpp"

namespace queens::desktop {
namespace {

using pages::Control;
using Kind = Control::Kind;

/// A style sheet cannot draw the arrow without an image file.
class Choice : public QComboBox {
 protected:
  void paintEvent(QPaintEvent* event) override {
    QComboBox::paintEvent(event);
    QPainter painter(this);
    const int side = fontMetrics().height();
    icon(pages::icon::chevron, palette().text().color())
        .paint(&painter, width() - side - 5, (height() - side) / 2, side, side);
  }
};

bool is_in_rail(const std::string& bar) { return bar == "pages" || bar == "header"; }

void refresh_button(QToolButton& button, const Control& control, const draw::Theme& theme) {
  const bool primary = control.look == Control::Look::primary;
  const QString look = primary ? "primary" : control.look == Control::Look::flat ? "flat" : "";
  if (button.objectName() != look) {
    button.setObjectName(look);
    button.setStyleSheet(button.styleSheet() + " ");  // Has Qt look the name up again.
  }
  button.setText(qt(control.label));
  button.setIcon(icon(control.icon, qt(primary           ? theme.on_signal
                                       : control.checked ? theme.accent
                                                         : theme.text)));
  button.setIconSize(QSize(18, 18) * theme.scale);
  button.setChecked(control.checked);
  // A button whose words change keeps its width.
  if (primary && !control.icon.empty()) button.setFixedWidth(qRound(theme.px(88)));
}

void refresh_field(QWidget* field, const Control& control, const draw::Theme& theme) {
  const QSignalBlocker quiet(field);
  field->setEnabled(control.enabled);
  if (auto* button = qobject_cast<QToolButton*>(field)) refresh_button(*button, control, theme);
  if (auto* choice = qobject_cast<QComboBox*>(field)) {
    choice->clear();
    for (const std::string& option : control.options) choice->addItem(qt(option));
    choice->setCurrentIndex(control.position);
  }
  if (auto* number = qobject_cast<QLineEdit*>(field)) {
    number->setText(qt(control.value));
    number->setFixedWidth(qRound(theme.px(control.bar == "dialog" ? 120
                                          : control.most < 100    ? 36
                                          : control.most <= 1000  ? 48
                                                                  : 60)));
  }
  if (auto* slider = qobject_cast<QSlider*>(field); slider != nullptr && !slider->isSliderDown()) {
    slider->setRange(0, control.most);
    slider->setValue(control.position);
  }
  if (auto* progress = qobject_cast<QProgressBar*>(field)) {
    progress->setRange(0, control.most);
    progress->setValue(control.position);
  }
  if (auto* label = qobject_cast<QLabel*>(field)) {
    label->setText(qt(control.label));
    label->ensurePolished();
    label->setMinimumWidth(
        label->fontMetrics().horizontalAdvance(qt(control.value.empty() ? control.label : control.value)) +
        4);
  }
}

}  // namespace

QWidget* ControlSet::bar(const std::string& name) {
  QWidget*& widget = bars_[name];
  if (widget == nullptr) {
    widget =
        lined_up(is_in_rail(name) || name == "dialog" ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight, {},
                 name == "timeline" || name == "dialog" ? 8 : 4);
  }
  return widget;
}

QWidget* ControlSet::make_field(const Control& control) {
  const auto send = [this, id = control.id](int position) { run_(id, std::to_string(position)); };
  switch (control.kind) {
    case Kind::choice: {
      auto* choice = new Choice;
      choice->setItemDelegate(new QStyledItemDelegate(choice));
      choice->setSizeAdjustPolicy(QComboBox::AdjustToContents);
      if (control.look == Control::Look::flat) choice->setObjectName("flat");
      QObject::connect(choice, &QComboBox::activated, &window_, send);
      return choice;
    }
    case Kind::number: {
      auto* number = new QLineEdit;
      number->setAlignment(Qt::AlignCenter);
      number->setAcceptDrops(false);
      QObject::connect(number, &QLineEdit::editingFinished, &window_, [this, number, id = control.id] {
        const std::string typed = number->text().toStdString();
        number->setText(qt(made_.at(id).shown.value));
        number->clearFocus();  // With the focus it would swallow the keys of the commands.
        run_(id, typed);
      });
      return number;
    }
    case Kind::slider: {
      auto* slider = new QSlider(Qt::Horizontal);
      const bool main = control.look == Control::Look::primary;
      slider->setSizePolicy(main ? QSizePolicy::Expanding : QSizePolicy::Fixed, QSizePolicy::Fixed);
      QObject::connect(slider, &QSlider::valueChanged, &window_, send);
      return slider;
    }
    case Kind::progress: {
      auto* progress = new QProgressBar;
      progress->setTextVisible(false);
      return progress;
    }
    case Kind::text: return plain_label("muted");
    case Kind::gap: {
      auto* gap = new QWidget;
      gap->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
      return gap;
    }
    default: break;
  }
  auto* button = new QToolButton;
  button->setCheckable(control.kind == Kind::toggle);
  button->setToolButtonStyle(control.icon.empty()      ? Qt::ToolButtonTextOnly
                             : control.label.empty()   ? Qt::ToolButtonIconOnly
                             : is_in_rail(control.bar) ? Qt::ToolButtonTextUnderIcon
                                                       : Qt::ToolButtonTextBesideIcon);
  if (is_in_rail(control.bar) || control.bar == "dialog")
    button->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
  QObject::connect(button, &QToolButton::clicked, &window_, [this, button, id = control.id] {
    button->setChecked(made_.at(id).shown.checked);  // The model decides.
    run_(id, {});
  });
  return button;
}

ControlSet::Made ControlSet::make(const Control& control) {
  Made made;
  QList<QKeySequence> keys;
  for (const std::string& key : control.keys) keys.append(QKeySequence(qt(key)));
  if (!control.menu.empty() && control.kind <= Kind::choice) {
    made.action = new QAction(qt(control.kind == Kind::choice ? "Next" : control.name), &window_);
    made.action->setShortcuts(keys);
    made.action->setCheckable(control.kind == Kind::toggle);
    QObject::connect(made.action, &QAction::triggered, &window_, [this, id = control.id] {
      made_.at(id).action->setChecked(made_.at(id).shown.checked);
      run_(id, {});
    });
    if (control.kind == Kind::choice) made.submenu = new QMenu(qt(control.name), &window_);
  }
  if (control.bar.empty()) return made;

  made.widget = made.field = make_field(control);
  made.field->setAccessibleName(qt(control.name));
  if (control.kind < Kind::text) {
    made.field->setToolTip(
        qt(control.name) +
        (keys.empty() ? "" : "  (" + keys.front().toString(QKeySequence::NativeText) + ")"));
    if (control.kind != Kind::number) made.field->setFocusPolicy(Qt::TabFocus);
  }
  if (control.kind == Kind::number && !control.label.empty()) {
    QLabel* label = plain_label("muted");
    label->setText(qt(control.label));
    made.widget = lined_up(QBoxLayout::LeftToRight, {label, made.field}, 4);
    if (control.bar != "dialog") made.widget->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
  }
  return made;
}

void ControlSet::refresh(Made& made, const Control& control, const draw::Theme& theme) {
  made.shown = control;
  made.theme = theme;
  if (made.action != nullptr) {
    made.action->setEnabled(control.enabled);
    made.action->setChecked(control.checked);
  }
  if (made.submenu != nullptr) {
    for (QAction* old : made.submenu->actions()) {
      made.submenu->removeAction(old);
      if (old != made.action) old->deleteLater();
    }
    for (int index = 0; index < std::ssize(control.options); ++index) {
      QAction* option =
          made.submenu->addAction(qt(control.options[index]), &window_,
                                  [this, id = control.id, index] { run_(id, std::to_string(index)); });
      option->setCheckable(true);
      option->setChecked(index == control.position);
    }
    made.submenu->addAction(made.action);
  }
  if (made.field != nullptr) refresh_field(made.field, control, theme);
}

void ControlSet::fill_menus(const pages::View& view) {
  std::vector<std::string> ids;
  for (const Control& control : view.controls) {
    if (control.offered && made_.at(control.id).action != nullptr) ids.push_back(control.id);
  }
  if (std::exchange(in_menus_, ids) == ids) return;
  for (QMenu* old : window_.menuBar()->findChildren<QMenu*>(Qt::FindDirectChildrenOnly)) {
    for (QAction* action : old->actions()) old->removeAction(action);
    if (old->menuAction()->associatedObjects().contains(window_.menuBar())) old->deleteLater();
  }
  window_.menuBar()->clear();
  std::map<std::string, QMenu*> menus;
  for (const std::string& id : ids) {
    const Made& made = made_.at(id);
    QMenu*& menu = menus[made.shown.menu];
    if (menu == nullptr) menu = window_.menuBar()->addMenu("&" + qt(made.shown.menu));
    menu->addAction(made.submenu != nullptr ? made.submenu->menuAction() : made.action);
  }
}

void ControlSet::show(const pages::View& view) {
  std::set<std::string> shown;
  std::set<std::string> bars_in_use;
  std::map<std::string, QWidget*> latest;  // In each bar.
  for (const Control& control : view.controls) {
    const bool is_new = !made_.contains(control.id);
    if (is_new) made_[control.id] = make(control);
    Made& made = made_[control.id];
    if (made.widget != nullptr) {
      // A control that appears late still takes its place in the table's order.
      QBoxLayout& box = box_of(bar(control.bar));
      QWidget* before = std::exchange(latest[control.bar], made.widget);
      if (is_new) box.insertWidget(before == nullptr ? 0 : box.indexOf(before) + 1, made.widget);
    }
    if (made.theme != view.theme || made.shown != control) refresh(made, control, view.theme);
    if (control.in_bar) shown.insert(control.id);
    if (control.in_bar && control.kind != Kind::gap) bars_in_use.insert(control.bar);
  }
  for (auto& [id, made] : made_) {
    if (made.widget != nullptr) made.widget->setVisible(shown.contains(id));
  }
  for (const auto& [name, widget] : bars_) widget->setVisible(bars_in_use.contains(name));
  fill_menus(view);
}

}  // namespace queens::desktop
