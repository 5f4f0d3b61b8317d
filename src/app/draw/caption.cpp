#include "draw/caption.hpp"

#include "draw/shapes.hpp"

namespace queens::draw {
namespace {

using lesson::Caption;

bool is_wide(double width, const Theme& theme) { return width >= theme.px(800); }

/// Returns the width that they take, at the right of the area.
double paint_figures(Canvas& canvas, Box area, const Caption& caption, const Theme& theme, bool spread) {
  std::size_t longest = 0;
  for (const auto& figure : caption.figures) longest = std::max(longest, figure.value.size());
  const Font large{theme.px(spread && longest > 9 ? 11 : longest > 6 ? 14 : 17), true};
  const Font small{theme.px(11)};
  double right = area.right();
  for (auto index = caption.figures.size(); index-- > 0;) {
    const auto& [name, value] = caption.figures[index];
    const double width = spread ? area.width / static_cast<double>(caption.figures.size())
                                : std::max({theme.px(72), text_width(name + "  ", small),
                                            text_width(std::string(value.size() + 1, '0'), large)});
    right -= width;
    const double middle = area.centre().y + theme.px(2);
    label(canvas, {right, middle - theme.px(20), width, theme.px(20)}, Align::centre, value, large,
          theme.text);
    label(canvas, {right, middle, width, theme.px(16)}, Align::centre, name, small, theme.muted);
  }
  return area.right() - right;
}

}  // namespace

double caption_height(double width, const Theme& theme) { return theme.px(is_wide(width, theme) ? 88 : 120); }

void paint_caption(Canvas& canvas, Box area, const Caption& caption, const Theme& theme) {
  const double unit = theme.scale;
  const Colour colour = theme.of(caption.tone);
  canvas.box(area.inset(0.5), 10 * unit, theme.card, {theme.border});
  canvas.box({area.left + 10 * unit, area.top + 12 * unit, 4 * unit, area.height - 24 * unit}, 2 * unit,
             colour, {});

  Box words = area.inset(26 * unit, 9 * unit, 12 * unit, 6 * unit);
  if (is_wide(area.width, theme)) {
    words.width -= paint_figures(canvas, words, caption, theme, false) + 12 * unit;
  } else if (!caption.figures.empty()) {
    words.height -= 40 * unit;
    paint_figures(canvas, {words.left, words.bottom(), words.width, 40 * unit}, caption, theme, true);
  }
  label(canvas, {words.left, words.top, words.width, 14 * unit}, Align::left, upper_case(caption.badge),
        {11 * unit, true}, colour);
  words = words.inset(0, 15 * unit, 0, 0);
  if (!caption.note.empty()) {
    const Font font{13 * unit};
    const double height = unit * (text_width(caption.note, font) > 1.15 * words.width ? 29 : 18);
    words.height -= height;
    paragraph(canvas, {words.left, words.bottom(), words.width, height}, Align::left, caption.note, font,
              theme.muted);
  }
  paragraph(canvas, words, Align::left, caption.text, {(is_wide(area.width, theme) ? 18 : 16) * unit},
            theme.text);
}

}  // namespace queens::draw
