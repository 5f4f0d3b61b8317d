#include "draw/canvas.hpp"

namespace queens::draw {
namespace {

/// In ems, for the first byte of a character.
double width_of(char letter) {
  const auto is_among = [letter](std::string_view letters) {
    return letters.find(letter) != std::string_view::npos;
  };
  if (is_among("ijlI.,:;'!| ")) return 0.31;
  if (is_among("frt()[]-")) return 0.4;
  if (is_among("mwMW")) return 0.93;
  if (is_among("cksvxyz")) return 0.56;
  return letter >= 'A' && letter <= 'Z' ? 0.71 : 0.635;
}

}  // namespace

std::string Colour::hex() const {
  std::string text = "#";
  for (int shift = 20; shift >= 0; shift -= 4) text += "0123456789abcdef"[rgb >> shift & 15];
  return text;
}

Colour mix(Colour from, Colour to, double amount) {
  Colour mixed;
  for (const int shift : {0, 8, 16}) {
    const double start = from.rgb >> shift & 255;
    const double end = to.rgb >> shift & 255;
    mixed.rgb |= static_cast<std::uint32_t>(std::lround(start + (end - start) * amount)) << shift;
  }
  return mixed;
}

double text_width(std::string_view text, Font font) {
  double ems = 0;
  for (const char letter : text) {
    if ((letter & 0xC0) != 0x80) ems += font.mono ? 0.602 : width_of(letter) * (font.bold ? 1.12 : 1);
  }
  return ems * font.pixels;
}

}  // namespace queens::draw
