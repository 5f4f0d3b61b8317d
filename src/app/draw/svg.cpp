#include "draw/svg.hpp"

namespace queens::draw {
namespace {

std::string escaped(std::string_view text) {
  std::string safe;
  for (const char letter : text) {
    switch (letter) {
      case '&': safe += "&amp;"; break;
      case '<': safe += "&lt;"; break;
      case '>': safe += "&gt;"; break;
      default:
        safe += static_cast<unsigned char>(letter) < ' ' ? ' ' : letter;  // XML has no control characters.
    }
  }
  return safe;
}

/// To two places, whatever the locale.
std::string decimal(double value) {
  const long long hundredths = std::llabs(std::llround(value * 100));
  const std::string whole = (value < 0 && hundredths > 0 ? "-" : "") + std::to_string(hundredths / 100);
  return hundredths % 100 == 0 ? whole : whole + "." + std::to_string(100 + hundredths % 100).substr(1);
}

std::string attribute(const std::string& name, const std::string& value) {
  return " " + name + "=\"" + value + "\"";
}
std::string attribute(const std::string& name, double value) { return attribute(name, decimal(value)); }

std::string paint(const std::string& name, Colour colour) {
  if (!colour.visible()) return "";
  return attribute(name, colour.hex()) + (colour.alpha < 1 ? attribute(name + "-opacity", colour.alpha) : "");
}

std::string element(const Mark& mark) {
  std::string style = paint("fill", mark.fill) + paint("stroke", mark.edge.colour);
  if (mark.edge.colour.visible()) style += attribute("stroke-width", mark.edge.width);
  if (mark.edge.dash > 0) style += attribute("stroke-dasharray", mark.edge.dash);
  if (mark.kind == Mark::Kind::box) {
    return "<rect" + attribute("x", mark.box.left) + attribute("y", mark.box.top) +
           attribute("width", mark.box.width) + attribute("height", mark.box.height) +
           (mark.radius > 0 ? attribute("rx", mark.radius) : "") + style + "/>";
  }
  if (mark.kind != Mark::Kind::text) {
    std::string points;
    for (const auto [x, y] : mark.points)
      points += (points.empty() ? "" : " ") + decimal(x) + "," + decimal(y);
    return (mark.kind == Mark::Kind::line ? "<polyline" : "<polygon") + attribute("points", points) + style +
           "/>";
  }
  if (mark.font.mono) style += attribute("font-family", "DejaVu Sans Mono, Menlo, monospace");
  if (mark.font.bold) style += attribute("font-weight", "bold");
  if (mark.align != Align::left)
    style += attribute("text-anchor", mark.align == Align::centre ? "middle" : "end");
  return "<text" + attribute("x", mark.points[0].x) + attribute("y", mark.points[0].y) +
         attribute("font-size", mark.font.pixels) + style + ">" + escaped(mark.text) + "</text>";
}

}  // namespace

std::string to_svg(const std::vector<Mark>& marks, Size size, double scale, std::string_view title,
                   std::string_view description) {
  std::string svg =
      R"(<svg xmlns="http://www.w3.org/2000/svg")" + attribute("width", size.width * scale) +
      attribute("height", size.height * scale) +
      attribute("viewBox", "0 0 " + decimal(size.width) + " " + decimal(size.height)) +
      R"( fill="none" stroke-linecap="round" stroke-linejoin="round" font-family="DejaVu Sans, sans-serif">)" +
      "\n<title>" + escaped(title) + "</title>\n<desc>" + escaped(description) + "</desc>\n";
  for (const Mark& mark : marks) svg += element(mark) + "\n";
  return svg + "</svg>\n";
}

}  // namespace queens::draw
