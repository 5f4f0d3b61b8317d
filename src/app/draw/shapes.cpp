#include "draw/shapes.hpp"

#include <algorithm>
#include <array>

namespace queens::draw {
namespace {

constexpr double line_height = 1.22;

/// In a box of 100 by 100: a five-pointed crown with a pearl on each point, on a band and a base.
void queen_parts(Canvas& canvas, Box box, Colour colour, Pen edge) {
  std::array<Point, 11> crown = {{{29, 69},
                                  {17, 34},
                                  {34, 53},
                                  {32, 23},
                                  {44, 49},
                                  {50, 18},
                                  {56, 49},
                                  {68, 23},
                                  {66, 53},
                                  {83, 34},
                                  {71, 69}}};
  const double unit = box.width / 100;
  edge.width *= unit;
  for (Point& corner : crown) corner = box.at(0, 0) + corner * unit;
  canvas.path(crown, true, colour, edge);
  for (std::size_t tip = 1; tip < crown.size(); tip += 2) disc(canvas, crown[tip], 5.2 * unit, colour, edge);
  for (const Box bar : {Box{28, 71.5, 44, 5.5}, Box{22, 79.5, 56, 8}}) {
    canvas.box({box.left + bar.left * unit, box.top + bar.top * unit, bar.width * unit, bar.height * unit},
               0.44 * bar.height * unit, colour, edge);
  }
}

}  // namespace

void line(Canvas& canvas, Point from, Point to, Pen pen) {
  canvas.path(std::array{from, to}, false, clear, pen);
}

void disc(Canvas& canvas, Point centre, double radius, Colour fill, Pen edge) {
  canvas.box(Box::around(centre, 2 * radius), radius, fill, edge);
}

void cross(Canvas& canvas, Box box, Pen pen) {
  line(canvas, box.at(0, 0), box.at(1, 1), pen);
  line(canvas, box.at(1, 0), box.at(0, 1), pen);
}

void tick(Canvas& canvas, Box box, Pen pen) {
  canvas.path(std::array{box.at(0, 0.55), box.at(0.36, 0.9), box.at(1, 0.12)}, false, clear, pen);
}

void triangle(Canvas& canvas, Box box, Colour fill, Pen edge) {
  canvas.path(std::array{box.at(0.5, 0), box.at(1, 1), box.at(0, 1)}, true, fill, edge);
}

void diamond(Canvas& canvas, Box box, Colour fill, Pen edge) {
  canvas.path(std::array{box.at(0.5, 0), box.at(1, 0.5), box.at(0.5, 1), box.at(0, 0.5)}, true, fill, edge);
}

void hatching(Canvas& canvas, Box box, double spacing, Pen pen) {
  const auto lines = std::lround((box.width + box.height) / spacing);
  for (int index = 0; index < lines; ++index) {
    const double reach = (index + 0.5) * spacing;
    const double right = std::min(reach, box.width);
    const double down = std::min(reach, box.height);
    line(canvas, box.at(0, 0) + Point{right, reach - right}, box.at(0, 0) + Point{reach - down, down}, pen);
  }
}

void queen(Canvas& canvas, Box box, Colour fill, Pen edge) {
  // The outline goes under all the parts, so that it does not show between them.
  if (edge.colour.visible()) queen_parts(canvas, box, clear, edge);
  queen_parts(canvas, box, fill, {});
}

void queen(Canvas& canvas, Box box, const Theme& theme, double opacity) {
  const Colour body = theme.queen.faded(opacity);
  queen(canvas, box, body, box.width < 20 ? Pen{body, 6} : Pen{theme.queen_edge.faded(opacity), 4});
}

void label(Canvas& canvas, Box box, Align align, std::string_view text, Font font, Colour colour) {
  if (text.empty()) return;
  const double across = align == Align::left ? 0 : align == Align::centre ? 0.5 : 1;
  canvas.text(box.at(across, 0.5) + Point{0, 0.35 * font.pixels}, align, text, font, colour);
}

std::vector<std::string> wrapped(std::string_view text, double width, Font font) {
  std::vector<std::string> lines;
  for (std::size_t at = 0; at < text.size();) {
    const std::string word(text.substr(at, text.find(' ', at) - at));
    at += word.size() + 1;
    if (!lines.empty() && text_width(lines.back() + " " + word, font) <= width) {
      lines.back() += " " + word;
    } else {
      lines.push_back(word);
    }
  }
  return lines;
}

void paragraph(Canvas& canvas, Box box, Align align, std::string_view text, Font font, Colour colour) {
  std::vector<std::string> lines = wrapped(text, box.width, font);
  const auto height = [&] { return static_cast<double>(lines.size()) * font.pixels * line_height; };
  while (font.pixels > 8 && height() > box.height) {
    font.pixels -= 1;
    lines = wrapped(text, box.width, font);
  }
  Box row{box.left, box.centre().y - height() / 2, box.width, font.pixels * line_height};
  for (const std::string& one : lines) {
    label(canvas, row, align, one, font, colour);
    row.top += row.height;
  }
}

Box card(Canvas& canvas, Box box, std::string_view heading, const Theme& theme) {
  canvas.box(box.inset(0.5), theme.px(10), theme.card, {theme.border});
  label(canvas, {box.left + 12, box.top + 6, box.width, 16}, Align::left, upper_case(std::string(heading)),
        {11, true}, theme.muted);
  return box.inset(8, 26, 8, 6);
}

std::string upper_case(std::string text) {
  for (char& letter : text) {
    if (letter >= 'a' && letter <= 'z') letter = static_cast<char>(letter - 'a' + 'A');
  }
  return text;
}

}  // namespace queens::draw
