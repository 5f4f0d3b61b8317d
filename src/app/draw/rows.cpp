#include "draw/rows.hpp"

#include <array>
#include <cctype>

#include "draw/shapes.hpp"

namespace queens::draw {
namespace {

using lesson::Call;

constexpr double line_spacing = 1.3;
constexpr int gutter = 5;  // In characters, for the mark and the line number.

Font mono(double pixels, bool bold = false) { return {pixels, bold, true}; }

Token::Kind kind_of(const std::string& word) {
  constexpr std::string_view keywords =
      " if else elif for while each in return def not or and break continue global lambda const bool boolean "
      "int"
      " void static var new class public import ";
  constexpr std::string_view literals = " true True false False None null ";
  const auto is_among = [&](std::string_view words) {
    return words.find(" " + word + " ") != std::string_view::npos;
  };
  if (is_among(keywords)) return Token::Kind::keyword;
  return is_among(literals) || (word[0] >= '0' && word[0] <= '9') ? Token::Kind::literal : Token::Kind::plain;
}

void paint_line(Canvas& canvas, Box box, const std::string& text, Font font, const Theme& theme) {
  const std::array colours = {theme.text, theme.accent, theme.good, theme.muted};
  for (const Token& token : tokens_of(text)) {
    // Spaces become positions, because SVG would drop them.
    const std::size_t spaces = std::min(token.text.find_first_not_of(' '), token.text.size());
    label(canvas, box.moved({text_width(token.text.substr(0, spaces), font), 0}), Align::left,
          token.text.substr(spaces), font, colours[static_cast<std::size_t>(token.kind)]);
    box.left += text_width(token.text, font);
  }
}

}  // namespace

std::vector<Token> tokens_of(std::string_view line) {
  const auto is_in_word = [](char letter) {
    return std::isalnum(static_cast<unsigned char>(letter)) != 0 || letter == '_';
  };
  std::vector<Token> tokens;
  while (!line.empty()) {
    Token next{Token::Kind::plain, std::string(1, line[0])};
    if (line.starts_with("//") || line.starts_with('#')) {
      next = {Token::Kind::comment, std::string(line)};
    } else if (line[0] == '"' || line[0] == '\'') {
      next = {Token::Kind::literal,
              std::string(line.substr(0, std::min(line.find(line[0], 1), line.size()) + 1))};
    } else if (is_in_word(line[0])) {
      next.text.assign(line.begin(), std::ranges::find_if_not(line, is_in_word));
      next.kind = kind_of(next.text);
    }
    line.remove_prefix(next.text.size());
    if (tokens.empty() || tokens.back().kind != next.kind) {
      tokens.push_back(std::move(next));
    } else {
      tokens.back().text += next.text;
    }
  }
  return tokens;
}

Rows code_rows(Box area, const lesson::Code& code, const Theme& theme) {
  double widest = 0;
  for (const std::string& line : code.lines) widest = std::max(widest, text_width(line, mono(1)));
  const double across = area.width / (widest + gutter * text_width("0", mono(1)));
  const double down = area.height / std::max(1, code.core) / line_spacing;
  const double pixels =
      std::floor(2 * std::clamp(std::min(across, std::max(down, 9.0)), 8.0, 17 * theme.scale)) / 2;
  return {area, pixels * line_spacing};
}

void paint_code(Canvas& canvas, const Rows& rows, const lesson::Code& code, const Theme& theme) {
  const Font font = mono(rows.height / line_spacing);
  const double letter = text_width("0", font);
  for (int row = rows.first; row < rows.first + rows.visible() && row < std::ssize(code.lines); ++row) {
    const Box box = rows.box(row);
    const Point tip = box.at(0, 0.5) + Point{0.8 * font.pixels, 0};
    const std::array arrow = {tip, tip + Point{-0.55, -0.35} * font.pixels,
                              tip + Point{-0.55, 0.35} * font.pixels};
    if (row == code.marked) {
      canvas.box(box, 4, theme.of(code.tone).faded(0.18), {});
      canvas.path(arrow, true, theme.of(code.tone), {});
    } else if (std::ranges::find(code.waiting, row) != code.waiting.end()) {
      canvas.box(box.inset(0.5), 4, clear, {theme.muted.faded(0.6), 1, 3});
      canvas.path(arrow, true, clear, {theme.muted});
    }
    label(canvas, {box.left, box.top, (gutter - 1) * letter, box.height}, Align::right,
          std::to_string(row + 1), mono(0.85 * font.pixels), theme.muted);
    paint_line(canvas, box.moved({gutter * letter, 0}), code.lines[row], font, theme);
  }
}

Rows stack_rows(Box area, const lesson::Lane& lane, const Theme& theme) {
  const double share = area.height / (lane.picture.size + 1);
  return {area, std::floor(std::clamp(share, 21 * theme.scale, 34 * theme.scale))};
}

int running_call(const lesson::Lane& lane) {
  const auto call = std::ranges::find(lane.stack, Call::Standing::running, &Call::standing);
  return call == lane.stack.end() ? -1 : static_cast<int>(call - lane.stack.begin());
}

void paint_stack(Canvas& canvas, const Rows& rows, const lesson::Lane& lane, std::optional<int> selected,
                 const Theme& theme) {
  if (lane.stack.empty())
    return paragraph(canvas, rows.area, Align::centre, lane.no_stack, {theme.px(12)}, theme.muted);
  // Never narrower than the usual row, so that the type keeps its size from step to step.
  double name_ems = text_width("search(0) ", mono(1));
  double rest_ems = text_width("row=0 col=0 line 10", mono(1));
  for (const Call& call : lane.stack) {
    name_ems = std::max(name_ems, text_width(call.name + " ", mono(1)));
    rest_ems = std::max(rest_ems, text_width(call.variables + " " + call.status, mono(1)));
  }
  const double pixels = std::max(
      7.0, std::min({rows.height * 0.56, rows.area.width / (name_ems + rest_ems + 1.2), 15 * theme.scale}));
  for (int index = rows.first; index < rows.first + rows.visible() && index < std::ssize(lane.stack);
       ++index) {
    const Call& call = lane.stack[index];
    const bool running = call.standing == Call::Standing::running;
    const bool gone = call.standing == Call::Standing::returned;
    const Colour colour = call.standing == Call::Standing::waiting ? theme.muted : theme.of(call.tone);
    const Box box = rows.box(index).inset(1, 1.5, 1, 1.5);
    const Pen edge = selected == index ? Pen{theme.text, 2}
                     : running         ? Pen{colour, 1.5}
                                       : Pen{theme.border, 1, gone ? 3.0 : 0};
    canvas.box(box, 5, running ? mix(theme.card, colour, 0.14) : gone ? theme.card : theme.window, edge);
    const Box words = box.inset(pixels / 2, 0, pixels / 2, 0);
    const Colour ink = gone ? theme.muted : theme.text;
    label(canvas, words, Align::left, call.name, mono(pixels, running), ink);
    label(canvas, words.moved({name_ems * pixels, 0}), Align::left, call.variables, mono(pixels), ink);
    label(canvas, words, Align::right, call.status, mono(pixels, running), colour);
  }
}

}  // namespace queens::draw
