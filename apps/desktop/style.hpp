// How Qt's own widgets look.
#pragma once

#include <QBoxLayout>
#include <QIcon>
#include <QLabel>

#include "draw/theme.hpp"

namespace queens::desktop {

/// Sets the application's name, icon and style. Call it once, before making a window.
void prepare_application();

QString style_sheet(const draw::Theme& theme);
/// From path data, as in pages/icons.hpp.
QIcon icon(std::string_view path, const QColor& colour);

/// Never interprets its text as markup. `role` is a name in the style sheet.
QLabel* plain_label(const char* role = "");

/// A widget that lays out others in a line, with no margin.
QWidget* lined_up(QBoxLayout::Direction direction, std::initializer_list<QWidget*> widgets, int spacing = 8);
QBoxLayout& box_of(QWidget* widget);

}  // namespace queens::desktop
