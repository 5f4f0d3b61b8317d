#include "desktop/paint/rows.hpp"

#include <QRegularExpression>

#include "desktop/paint/shapes.hpp"
#include "lesson/recursion.hpp"

namespace queens::desktop {
namespace {

using lesson::Action;

constexpr double line_spacing = 1.3;
constexpr double gutter = 2;  // In characters.

QColor signal_for(const lesson::Event& event, const Theme& theme) {
  if (!event.good || event.action == Action::remove || event.action == Action::restart) return theme.bad;
  return event.action == Action::test || is_return(event.action) ? theme.good : theme.accent;
}

void paint_line(QPainter& painter, const QRectF& box, const QString& line, double pixels,
                const Theme& theme) {
  thread_local const QRegularExpression token(
      R"(((?://|#).*)|\b(if|for|each|in|return|def|not|or|and|break|continue|global|lambda|const|bool|int|void)\b)"
      R"(|\b(true|True|false|False|\d+)\b|\w+|[^\w/#]+|.)");
  const QFont font = mono(pixels);
  const double advance = text_width("0", font);
  for (const auto& match : token.globalMatch(line)) {
    const QColor colour = match.hasCaptured(1)   ? theme.muted
                          : match.hasCaptured(2) ? theme.accent
                          : match.hasCaptured(3) ? theme.good
                                                 : theme.text;
    const QString text = match.captured().trimmed();
    if (text.isEmpty()) continue;
    const double column = gutter + static_cast<double>(line.indexOf(text, match.capturedStart()));
    draw_text(painter, box.translated(column * advance, 0), Qt::AlignVCenter, text, font, colour);
  }
}

struct FrameText {
  QString detail;
  QColor colour;
};

FrameText describe(const lesson::Lane& lane, int index, const Theme& theme) {
  const lesson::State& state = lane.state;
  const lesson::Frame& frame = state.frames[index];
  const bool success =
      state.counters.solutions > 0 && lane.search.problem().goal == lesson::Goal::first_solution;
  const QString value = success ? "true" : "false";
  const QColor colour = success ? theme.good : theme.bad;
  if (index >= state.depth) return {"↑ " + value, mix(colour, theme.muted, 0.5)};
  const bool running = index == state.depth - 1;
  if (running && is_return(state.event.action)) return {"↑ " + value, colour};
  return {frame.column < 0 ? "begins" : QString("col %1").arg(frame.column),
          running ? theme.accent : theme.muted};
}

}  // namespace

Rows code_rows(const QRectF& area, const lesson::Listing& lines, const Theme& theme) {
  std::size_t columns = 0;
  for (const auto& line : lines) columns = std::max(columns, line.text.size());

  const double across =
      area.width() / (static_cast<double>(columns) + gutter) / (text_width("0", mono(100)) / 100);
  const double down = area.height() / static_cast<double>(lesson::core_length(lines)) / line_spacing;
  const double pixels = std::floor(std::clamp(std::min(across, std::max(down, 11.0)), 8.0, 17 * theme.scale));
  return {area, pixels * line_spacing};
}

int marked_line(const lesson::Listing& lines, const lesson::State& state) {
  const auto line = std::ranges::find(lines, state.event.action, &lesson::CodeLine::action);
  return line == lines.end() ? -1 : static_cast<int>(line - lines.begin());
}

void paint_code(QPainter& painter, const Rows& rows, const lesson::Listing& lines, const lesson::State& state,
                const Theme& theme) {
  const Saved saved(painter);
  painter.setRenderHint(QPainter::Antialiasing);
  const double pixels = rows.height / line_spacing;
  const int marked = marked_line(lines, state);
  for (int row = rows.first; row < rows.first + rows.visible() && row < std::ssize(lines); ++row) {
    const QRectF box = rows.box(row);
    if (row == marked) {
      const QColor colour = signal_for(state.event, theme);
      draw_rounded(painter, box, 4, with_alpha(colour, 0.18));
      const QPointF tip(box.left() + pixels * 0.85, box.center().y());
      painter.setBrush(colour);
      painter.drawPolygon(
          QPolygonF({tip, tip + QPointF(-0.55, -0.35) * pixels, tip + QPointF(-0.55, 0.35) * pixels}));
    }
    paint_line(painter, box, qt(lines[row].text), pixels, theme);
  }
}

Rows stack_rows(const QRectF& area, const lesson::Lane& lane, const Theme& theme) {
  const double share = area.height() / (lane.search.problem().size() + 1);
  return {area, std::floor(std::clamp(share, 21 * theme.scale, 34 * theme.scale))};
}

void paint_stack(QPainter& painter, const Rows& rows, const lesson::Lane& lane, std::optional<int> selected,
                 const Theme& theme) {
  const Saved saved(painter);
  painter.setRenderHint(QPainter::Antialiasing);
  const lesson::State& state = lane.state;
  if (state.frames.empty()) {
    const char* why = lane.search.algorithm().recursive ? "No call is made."
                                                        : "This algorithm is a loop, so no calls pile up.";
    draw_fitted_text(painter, rows.area, Qt::AlignCenter, why, sans(theme.px(12)), theme.muted);
    return;
  }
  const double pixels = std::floor(std::min({rows.height * 0.56, rows.area.width() / 13, 15 * theme.scale}));
  for (int index = rows.first; index < rows.first + rows.visible() && index < std::ssize(state.frames);
       ++index) {
    const auto [detail, colour] = describe(lane, index, theme);
    const bool running = index == state.depth - 1;
    const bool gone = index >= state.depth;
    const QRectF box = rows.box(index).adjusted(1, 1.5, -1, -1.5);
    const QPen edge = selected == index ? QPen(theme.text, 2)
                      : running         ? QPen(colour, 1.5)
                                        : QPen(theme.border, 1, gone ? Qt::DashLine : Qt::SolidLine);
    draw_rounded(painter, box, 5,
                 running ? mix(theme.card, colour, 0.14)
                 : gone  ? theme.card
                         : theme.window,
                 edge);
    const QRectF words = box.adjusted(pixels / 2, 0, -pixels / 2, 0);
    draw_text(painter, words, Qt::AlignVCenter, qt(lesson::recursion::call_name(state.frames[index].row)),
              mono(pixels, running), gone ? theme.muted : theme.text);
    draw_text(painter, words, Qt::AlignVCenter | Qt::AlignRight, detail, mono(pixels, running), colour);
  }
}

}  // namespace queens::desktop
