#include "desktop/paint/caption.hpp"

#include "desktop/paint/shapes.hpp"
#include "lesson/scene.hpp"

namespace queens::desktop {
namespace {

using lesson::Action;
using Tone = Caption::Tone;

bool is_wide(double width, const Theme& theme) { return width >= theme.px(800); }

std::pair<const char*, Tone> headline(const lesson::State& state) {
  const bool good = state.event.good;
  switch (state.event.action) {
    case Action::start: return {"Start", Tone::plain};
    case Action::test:
      return good ? std::pair{"Test: safe", Tone::good} : std::pair{"Test: rejected", Tone::bad};
    case Action::place: return {"Place", Tone::plain};
    case Action::prune: return {"Look ahead", good ? Tone::plain : Tone::bad};
    case Action::call: return {"Call", Tone::plain};
    case Action::solution: return {"Solution", Tone::good};
    case Action::succeed: return {"Return true", Tone::good};
    case Action::fail: return {"Return false", Tone::bad};
    case Action::remove: return {"Backtrack", Tone::bad};
    case Action::choose: return {"Choose", Tone::plain};
    case Action::weigh: return {"Weigh", Tone::plain};
    case Action::move: return {"Move", Tone::plain};
    case Action::restart: return {"Restart", Tone::bad};
    case Action::finish: break;
  }
  return {"Finished", state.counters.solutions > 0 ? Tone::good : Tone::bad};
}

Caption::Figure figure(const char* name, std::uint64_t value) { return {name, qt(with_commas(value))}; }

void show_quiz(Caption& caption, const lesson::Scene& scene) {
  if (scene.verdict) {
    caption.badge = scene.verdict->right ? "Right" : "Not quite";
    caption.tone = scene.verdict->right ? Tone::good : Tone::bad;
    caption.text = qt(scene.verdict->explanation);
  }
  caption.note = !scene.question.empty() ? "Your turn. " + qt(scene.question)
                 : scene.at_end()        ? "No questions are left."
                                         : "Press Space to go on to the next question.";
  caption.figures = {figure("right", scene.score.right), figure("asked", scene.score.asked),
                     figure("in a row", scene.score.streak)};
}

/// Returns the width that they take, at the right of the area.
double paint_figures(QPainter& painter, const QRectF& area, const Caption& caption, const Theme& theme,
                     bool spread) {
  qsizetype longest = 0;
  for (const auto& figure : caption.figures) longest = std::max(longest, figure.value.size());
  double right = area.right();
  for (auto index = caption.figures.size(); index-- > 0;) {
    const auto& [name, value] = caption.figures[index];
    const QFont font = sans(theme.px(longest > 9 ? 12 : longest > 6 ? 14 : 17), true);
    const double width = spread
                             ? area.width() / static_cast<double>(caption.figures.size())
                             : std::max(72 * theme.scale, text_width(QString(value.size() + 1, '0'), font));
    right -= width;
    const double middle = area.center().y() + theme.px(2);
    draw_text(painter, {right, middle - theme.px(24), width, 24 * theme.scale},
              Qt::AlignHCenter | Qt::AlignBottom, value, font, theme.text);
    draw_text(painter, {right, middle, width, 16 * theme.scale}, Qt::AlignCenter, name, sans(theme.px(11)),
              theme.muted);
  }
  return area.right() - right;
}

}  // namespace

QString Caption::spoken() const {
  QString words = badge + ". " + text + " " + note;
  for (const auto& [name, value] : figures) words += " " + name + ": " + value + ".";
  return words;
}

Caption caption_of(const lesson::Scene& scene, std::size_t lane) {
  const lesson::State& state = scene.lanes[lane].state;
  const auto [badge, tone] = headline(state);
  Caption caption{badge, tone, qt(scene.lanes[lane].sentence)};
  caption.figures = {figure("tests", state.counters.tests), figure("placements", state.counters.placements),
                     figure("removals", state.counters.removals),
                     figure("solutions", state.counters.solutions)};
  if (scene.predicting && lane == 0) show_quiz(caption, scene);
  if (scene.lanes.size() > 1) {
    caption.badge.prepend(qt(scene.lanes[lane].search.algorithm().title) + " · ");
    caption.figures.insert(caption.figures.begin(), figure("steps", state.step));
    caption.text_beside = qt(scene.lanes[1 - lane].sentence);
  }
  return caption;
}

double caption_height(double width, const Theme& theme) { return theme.px(is_wide(width, theme) ? 92 : 132); }

void paint_caption(QPainter& painter, const QRectF& area, const Caption& caption, const Theme& theme) {
  const Saved saved(painter);
  painter.setRenderHint(QPainter::Antialiasing);
  const double unit = theme.scale;
  const QColor colour = caption.tone == Tone::good  ? theme.good
                        : caption.tone == Tone::bad ? theme.bad
                                                    : theme.accent;
  draw_rounded(painter, area.adjusted(0.5, 0.5, -0.5, -0.5), 10 * unit, theme.card, QPen(theme.border));
  draw_rounded(painter,
               {area.left() + 10 * unit, area.top() + 12 * unit, 4 * unit, area.height() - 24 * unit},
               2 * unit, colour);

  QRectF words = area.adjusted(26 * unit, 10 * unit, -12 * unit, -7 * unit);
  if (is_wide(area.width(), theme)) {
    words.setRight(words.right() - paint_figures(painter, words, caption, theme, false) - 12 * unit);
  } else {
    words.setBottom(words.bottom() - 42 * unit);
    paint_figures(painter, {words.left(), words.bottom(), words.width(), 42 * unit}, caption, theme, true);
  }
  draw_text(painter, words, Qt::AlignTop, caption.badge.toUpper(), sans(11 * unit, true), colour);
  words.setTop(words.top() + 15 * unit);
  if (!caption.note.isEmpty()) {
    words.setBottom(words.bottom() - 19 * unit);
    draw_fitted_text(painter, {words.left(), words.bottom(), words.width(), 19 * unit}, Qt::AlignVCenter,
                     caption.note, sans(13 * unit), theme.muted);
  }
  draw_fitted_text(painter, words, Qt::AlignVCenter, caption.text,
                   fitted_font(words, caption.text_beside, sans(18 * unit)), theme.text);
}

}  // namespace queens::desktop
