#include "desktop/widgets/controls.hpp"

#include <QListView>
#include <QPainter>
#include <QStyledItemDelegate>

#include "desktop/paint/theme.hpp"

namespace queens::desktop {
namespace {

QAction* add_action(QMenu* menu, const QString& text, const QString& keys) {
  QAction* action = menu->addAction(text);
  action->setShortcuts(QKeySequence::listFromString(keys));
  action->setToolTip(text + "  (" + action->shortcut().toString(QKeySequence::NativeText) + ")");
  action->setIconVisibleInMenu(false);
  return action;
}

}  // namespace

QAction* add_command(QMenu* menu, const QString& text, const QString& keys, std::function<void()> run,
                     Icon picture) {
  QAction* action = add_action(menu, text, keys);
  action->setIcon(icon(picture));
  QObject::connect(action, &QAction::triggered, menu, std::move(run));
  return action;
}

QAction* add_switch(QMenu* menu, const QString& text, const QString& keys,
                    std::function<void(bool)> changed) {
  QAction* action = add_action(menu, text, keys);
  action->setCheckable(true);
  QObject::connect(action, &QAction::toggled, menu, std::move(changed));
  return action;
}

QToolButton* button_for(QAction* command, const QString& label, Look look) {
  auto* button = new QToolButton;
  if (!label.isEmpty()) command->setIconText(label);
  button->setDefaultAction(command);
  button->setAccessibleName(command->text());
  button->setFocusPolicy(Qt::TabFocus);
  button->setToolButtonStyle(command->icon().isNull() ? Qt::ToolButtonTextOnly
                             : label.isEmpty()        ? Qt::ToolButtonIconOnly
                                                      : Qt::ToolButtonTextBesideIcon);
  button->setObjectName(look == Look::flat ? "flat" : look == Look::primary ? "primary" : "");
  return button;
}

void offer(QAction* command, bool offered) {
  command->setEnabled(offered);
  for (QObject* user : command->associatedObjects()) {
    if (auto* button = qobject_cast<QToolButton*>(user)) button->setVisible(offered);
  }
}

QLabel* plain_label(const QString& text, const char* role) {
  auto* label = new QLabel;
  label->setTextFormat(Qt::PlainText);
  label->setText(text);
  label->setObjectName(role);
  return label;
}

QBoxLayout* in_row(std::initializer_list<QWidget*> widgets, int spacing) {
  auto* row = new QHBoxLayout;
  row->setContentsMargins({});
  row->setSpacing(spacing);
  for (QWidget* widget : widgets) widget != nullptr ? row->addWidget(widget) : row->addStretch();
  return row;
}

QWidget* card(const QString& heading, QWidget* body, std::initializer_list<QWidget*> tools) {
  auto* frame = new QFrame;
  frame->setObjectName("card");
  QLabel* title = plain_label(heading.toUpper(), "heading");
  title->setContentsMargins(4, 6, 0, 6);
  QBoxLayout* header = in_row({title, nullptr}, 2);
  for (QWidget* tool : tools) header->addWidget(tool);
  auto* column = new QVBoxLayout(frame);
  column->setContentsMargins(8, 4, 8, 6);
  column->setSpacing(2);
  column->addLayout(header);
  column->addWidget(body, 1);
  return frame;
}

Choice::Choice(const QString& name, const QStringList& items) {
  setAccessibleName(name);
  setToolTip(name);
  setFocusPolicy(Qt::TabFocus);
  setItemDelegate(new QStyledItemDelegate(this));
  setSizeAdjustPolicy(AdjustToContents);
  addItems(items);
}

void Choice::paintEvent(QPaintEvent* event) {
  QComboBox::paintEvent(event);
  QPainter painter(this);
  const int side = theme().px(16);
  icon(Icon::chevron).paint(&painter, width() - side - theme().px(5), (height() - side) / 2, side, side);
}

NumberField::NumberField(const QString& name, std::uint64_t least, std::uint64_t most,
                         std::function<void(const QString&)> complain)
    : least_(least), most_(most), value_(least) {
  setAccessibleName(name);
  setAlignment(Qt::AlignCenter);
  setAcceptDrops(false);
  setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
  set_value(least);
  connect(this, &QLineEdit::editingFinished, this, [this, name, complain = std::move(complain)] {
    bool is_number = false;
    const std::uint64_t typed = text().trimmed().toULongLong(&is_number);
    if (is_number && typed >= least_ && typed <= most_) {
      enter(typed);
    } else {
      complain(
          QString("The %1 must be a whole number from %2 to %3.").arg(name.toLower()).arg(least_).arg(most_));
    }
    set_value(value_);
    // While the field has the focus it would swallow the keys of the commands.
    clearFocus();
  });
}

void NumberField::set_value(std::uint64_t value) {
  value_ = value;
  setText(QString::number(value));
}

void NumberField::enter(std::uint64_t value) {
  if (value < least_ || value > most_ || value == value_) return;
  set_value(value);
  on_change();
}

QSize NumberField::sizeHint() const {
  return {theme().px(most_ < 100 ? 40 : 56), QLineEdit::sizeHint().height()};
}

QWidget* size_picker(NumberField* field, QMenu* menu) {
  QAction* smaller =
      add_command(menu, "Smaller board", "[", [field] { field->enter(field->value() - 1); }, Icon::minus);
  QAction* larger =
      add_command(menu, "Larger board", "]", [field] { field->enter(field->value() + 1); }, Icon::plus);
  auto* picker = new QWidget;
  picker->setLayout(in_row({plain_label("Size ", "muted"), button_for(smaller, {}, Look::flat), field,
                            button_for(larger, {}, Look::flat)},
                           0));
  return picker;
}

}  // namespace queens::desktop
