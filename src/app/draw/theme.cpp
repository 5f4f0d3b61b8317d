#include "draw/theme.hpp"

namespace queens::draw {

Theme Theme::light() {
  return {.window = {0xF2F3F7},
          .card = {0xFFFFFF},
          .border = {0xD9DDE6},
          .text = {0x1B2233},
          .muted = {0x545D74},
          .accent = {0x1A58C0},
          .good = {0x006E52},
          .bad = {0xAE4000},
          .on_signal = {0xFFFFFF},
          .light_square = {0xFAFBFE},
          .dark_square = {0xD3DAE8},
          .queen = {0x1F2842},
          .queen_edge = {0xFFFFFF}};
}

Theme Theme::dark() {
  return {.window = {0x12151C},
          .card = {0x1C212C},
          .border = {0x303849},
          .text = {0xE9ECF3},
          .muted = {0xA3ADC2},
          .accent = {0x6FAEFF},
          .good = {0x3ED2A4},
          .bad = {0xFF9152},
          .on_signal = {0x10141B},
          .light_square = {0x434E66},
          .dark_square = {0x2E3649},
          .queen = {0xF7F0DC},
          .queen_edge = {0x12151C},
          .is_dark = true};
}

std::vector<std::pair<std::string, Colour>> Theme::palette() const {
  return {{"window", window},
          {"card", card},
          {"border", border},
          {"text", text},
          {"muted", muted},
          {"accent", accent},
          {"good", good},
          {"bad", bad},
          {"on-signal", on_signal},
          {"faint", mix(muted, window, 0.5)},
          {"hover", mix(card, muted, 0.14)},
          {"tint", mix(card, accent, 0.14)}};
}

}  // namespace queens::draw
