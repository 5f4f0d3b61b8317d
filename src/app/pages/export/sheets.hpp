// How views are arranged on the pages of an export. The window's own painters draw them.
#pragma once

#include "draw/chart.hpp"
#include "pages/document.hpp"

namespace queens::pages {

inline constexpr draw::Size a4_paper = {595, 842};  // In points.

/// A page for each scene: its board, its tree, or all views.
Document sheets(Subject subject, std::vector<lesson::Scene> scenes, draw::Theme theme);
/// Twelve boards to a sheet of paper, each with its step and its sentence.
Document grid_sheets(std::vector<lesson::Scene> scenes);
Document chart_sheet(draw::Chart chart, draw::Theme theme);

/// For a page that has only a board and a caption. Throws InputError if the options ask for more.
Document board_sheet(const ExportOptions& options, std::string_view page, std::string title,
                     lesson::Picture picture, lesson::Caption caption, Labels labels, draw::Theme theme);

/// Paints a sheet of paper with a heading and a page number, and returns the room between.
draw::Box paint_paper(draw::Canvas& canvas, std::string_view heading, int page, int pages);

}  // namespace queens::pages
