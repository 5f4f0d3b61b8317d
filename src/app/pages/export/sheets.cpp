#include "pages/export/sheets.hpp"

#include "draw/board.hpp"
#include "draw/caption.hpp"
#include "draw/rows.hpp"
#include "draw/shapes.hpp"
#include "draw/tree.hpp"

namespace queens::pages {
namespace {

using draw::Align;
using draw::Box;
using draw::Canvas;
using draw::Size;
using draw::Theme;
using lesson::Lane;
using lesson::Scene;

constexpr double gap = 12;
constexpr Size board_size = {640, 580};
constexpr Size lesson_size = {1040, 620};

void paint_panels(Canvas& canvas, Box area, Lane lane, const Theme& theme) {
  const double upper = std::round(area.height * 0.56);
  const double stack_width = 220;
  const double code_width = lane.plot ? area.width : area.width - stack_width - gap;
  lane.code.lines.resize(std::max(lane.code.core, lane.code.marked + 1));
  draw::Rows code =
      code_rows(card(canvas, {area.left, area.top, code_width, upper}, "Code", theme), lane.code, theme);
  code.reveal(lane.code.marked);
  paint_code(canvas, code, lane.code, theme);

  paint_tree(canvas, card(canvas, area.inset(0, upper + gap, 0, 0), draw::tree_heading(lane), theme), lane,
             theme);
  if (lane.plot) return;  // A local search makes no calls.

  draw::Rows stack = stack_rows(
      card(canvas, {area.right() - stack_width, area.top, stack_width, upper}, "Call stack", theme), lane,
      theme);
  stack.reveal(draw::running_call(lane));
  paint_stack(canvas, stack, lane, std::nullopt, theme);
}

/// Paints the caption at the foot of the area, and returns the room above it.
Box above_caption(Canvas& canvas, Box area, const lesson::Caption& caption, const Theme& theme) {
  const double height = caption_height(area.width, theme);
  paint_caption(canvas, area.inset(0, area.height - height, 0, 0), caption, theme);
  return area.inset(0, 0, 0, height + gap);
}

Size size_of(Subject subject, const Scene& scene) {
  const auto lanes = static_cast<double>(scene.lanes.size());
  if (subject == Subject::lesson) return lanes == 1 ? lesson_size : Size{1040, 780};
  if (subject == Subject::board) return lanes == 1 ? board_size : Size{1280, 724};
  Size widest{360, 0};
  for (const Lane& lane : scene.lanes) {
    const Size extent = lane.plot ? Size{616, 296} : draw::TreeLayout{{}, {36, 48}}.extent(lane.tree);
    widest = {std::clamp(extent.width + 3 * gap, widest.width, 8000.0),
              std::max(widest.height, extent.height + 4 * gap)};
  }
  return {std::round(lanes * widest.width), std::round(widest.height) + (lanes > 1 ? 32 : 0)};
}

void paint_sheet(Canvas& canvas, Size size, Subject subject, const Scene& scene, const Theme& theme) {
  const bool comparing = scene.lanes.size() > 1;
  fill(canvas, Box::of(size), subject == Subject::lesson ? theme.window : theme.card);
  Box next = Box::of(size).inset(gap);
  if (comparing) next.width = (next.width - gap) / 2;
  for (const Lane& lane : scene.lanes) {
    Box column = std::exchange(next, next.moved({next.width + gap, 0}));
    if (subject == Subject::tree) {
      paint_tree(canvas, comparing ? card(canvas, column, lane.title, theme) : column, lane, theme);
      continue;
    }
    // Two boards mean little without their algorithms' names and counts.
    if (subject == Subject::lesson || comparing) column = above_caption(canvas, column, lane.caption, theme);
    if (subject == Subject::lesson && comparing) {
      paint_tree(canvas, card(canvas, column.inset(0, 380, 0, 0), draw::tree_heading(lane), theme), lane,
                 theme);
      column.height = 380 - gap;
    } else if (subject == Subject::lesson) {
      paint_panels(canvas, column.inset(440, 0, 0, 0), lane, theme);
      column.width = 440 - gap;
    }
    paint_board(canvas, draw::BoardLayout::of(column, lane.picture, true), lane.picture, scene.labels, theme);
  }
}

std::string title_of(const Scene& scene) {
  std::string title = counted(scene.lesson.board.size, "queen") + ", " + scene.lanes.front().title;
  return scene.lanes.size() == 1 ? title : title + " against " + scene.lanes.back().title;
}

}  // namespace

Box paint_paper(Canvas& canvas, std::string_view heading, int page, int pages) {
  const Theme theme = Theme::light();
  const Box inside = Box::of(a4_paper).inset(40);
  fill(canvas, Box::of(a4_paper), theme.card);
  paragraph(canvas, {inside.left, inside.top, inside.width, 20}, Align::left, heading, {15, true},
            theme.text);
  label(canvas, {inside.left, inside.bottom(), inside.width, 12}, Align::right,
        std::to_string(page + 1) + " / " + std::to_string(pages), {9}, theme.muted);
  return inside.inset(0, 30, 0, 4);
}

Document sheets(Subject subject, std::vector<Scene> scenes, Theme theme) {
  theme.scale = 1;
  Document document{std::string(subject_names.at(static_cast<std::size_t>(subject))),
                    title_of(scenes.front()) + ", step " + with_commas(scenes.front().step()),
                    scenes.front().lanes.front().caption.text};
  for (const Scene& scene : scenes) {
    const Size size = size_of(subject, scene);
    document.size = {std::max(document.size.width, size.width), std::max(document.size.height, size.height)};
  }
  document.pages = static_cast<int>(scenes.size());
  document.paint = [=, size = document.size, scenes = std::move(scenes)](Canvas& canvas, int page) {
    paint_sheet(canvas, size, subject, scenes.at(page), theme);
  };
  return document;
}

Document grid_sheets(std::vector<Scene> scenes) {
  const int lanes = static_cast<int>(scenes.front().lanes.size());
  const int across = lanes == 1 ? 3 : 2;
  const int per_page = 4 * across / lanes;
  Document document{"grid", title_of(scenes.front()), {}, a4_paper};
  document.pages = (static_cast<int>(scenes.size()) + per_page - 1) / per_page;
  document.paint = [=, title = document.title, pages = document.pages, scenes = std::move(scenes)](
                       Canvas& canvas, int page) {
    const Theme theme = Theme::light();
    const Box area = paint_paper(canvas, title, page, pages);
    for (int slot = 0; slot < per_page * lanes && page * per_page + slot / lanes < std::ssize(scenes);
         ++slot) {
      const Scene& scene = scenes[page * per_page + slot / lanes];
      const Lane& lane = scene.lanes[slot % lanes];
      const int row = slot / across;
      const Box cell = Box{area.left + slot % across * area.width / across, area.top + row * area.height / 4,
                           area.width / across, area.height / 4}
                           .inset(4, 0, 4, 4);
      paint_board(canvas, {cell.inset(0, 0, 0, 46), lane.picture.size, false}, lane.picture, scene.labels,
                  theme);
      const Box words = cell.inset(0, cell.height - 44, 0, 0);
      label(canvas, {words.left, words.top, words.width, 11}, Align::centre,
            "Step " + with_commas(lane.moment.step) + " · " + lane.caption.badge, {8, true},
            theme.of(lane.caption.tone));
      paragraph(canvas, words.inset(0, 11, 0, 0), Align::centre, lane.caption.text, {8}, theme.text);
    }
  };
  return document;
}

Document chart_sheet(draw::Chart chart, Theme theme) {
  theme.scale = 1.2;
  constexpr Size size = {800, 480};
  Document document{"chart", chart.title, {}, size};
  document.paint = [=, chart = std::move(chart)](Canvas& canvas, int) {
    fill(canvas, Box::of(size), theme.card);
    paint_chart(canvas, Box::of(size).inset(gap), chart, theme);
  };
  return document;
}

Document board_sheet(const ExportOptions& options, std::string_view page, std::string title,
                     lesson::Picture picture, lesson::Caption caption, Labels labels, Theme theme) {
  if (options.animated || (options.subject != Subject::board && options.subject != Subject::lesson)) {
    throw InputError(std::string(page) + " exports only a still picture of its board; the rest is on Learn");
  }
  theme.scale = 1;
  const bool with_caption = options.subject == Subject::lesson;
  const Size size = {board_size.width, board_size.height + (with_caption ? 132 : 0)};
  Document document{"board", std::move(title), caption.text, size};
  document.paint = [=, picture = std::move(picture), caption = std::move(caption)](Canvas& canvas, int) {
    fill(canvas, Box::of(size), theme.card);
    const Box area = Box::of(size).inset(gap);
    paint_board(canvas,
                {with_caption ? above_caption(canvas, area, caption, theme) : area, picture.size, false},
                picture, labels, theme);
  };
  return document;
}

}  // namespace queens::pages
