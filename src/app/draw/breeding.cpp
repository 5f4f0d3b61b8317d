#include "draw/breeding.hpp"

#include <algorithm>
#include <numeric>

#include "draw/shapes.hpp"

namespace queens::draw {
namespace {

using lesson::Breeding;

struct BreedingPainter {
  Canvas& canvas;
  const Breeding& breeding;
  const Names& names;
  const Theme& theme;
  Box row;  ///< The next to be painted.

  double pixels() const { return std::min({row.height * 0.68, row.width / 13, 15 * theme.scale}); }

  void heading(int generation, std::size_t shown, std::size_t members) {
    const Font font{pixels() * 0.85, true};
    const std::string title = "Generation " + with_commas(generation);
    const std::string part =
        shown < members ? " (" + with_commas(shown) + " of " + with_commas(members) + ")" : "";
    label(canvas, row, Align::left, title + part, font, theme.text);
    if (text_width(title + part + " fitness", font) < row.width)
      label(canvas, row, Align::right, "fitness", {font.pixels}, theme.muted);
    row.top += row.height;
  }

  /// `tint` gives the colour behind the queen of each row of the board.
  template <class Tint>
  void member(const Breeding::Member& one, std::string_view tag, Colour tag_colour, bool is_cut, Tint tint) {
    const Box whole = std::exchange(row, row.moved({0, row.height})).inset(0, 1, 0, 1);
    const Font font{pixels(), !tag.empty()};
    const double score_width = text_width(std::to_string(breeding.perfect_fitness) + " ", {pixels(), true});
    const Box strip = whole.inset(1.7 * pixels(), 0, score_width + 2, 0);
    label(canvas, whole, Align::left, tag, font, tag_colour);
    label(canvas, whole, Align::right, std::to_string(one.fitness), font, theme.text);
    canvas.box(strip, 3, theme.card, {theme.border});
    Box cell{strip.left, strip.top, strip.width / names.size, strip.height};
    const Font digits{std::min(pixels(), cell.width / (names.size > 9 ? 1.35 : 0.75)), font.bold, true};
    for (int index = 0; index < names.size; ++index, cell.left += cell.width) {
      if (const Colour colour = tint(index); colour.visible()) fill(canvas, cell, colour.faded(0.28));
      if (is_cut && index == breeding.cut) line(canvas, cell.at(0, 0), cell.at(0, 1), {theme.text, 2});
      if (digits.pixels >= 6) {
        label(canvas, cell, Align::centre, names.column_label(one.columns[index]), digits, theme.text);
      } else {  // Too many for digits: the height of a dot gives the column.
        disc(canvas, cell.at(0.5, 0.15 + 0.7 * one.columns[index] / names.size), 1.2, theme.text);
      }
    }
  }

  /// As many as there is room for, and always the parents.
  void old_generation(std::size_t room) {
    const std::array<int, 2> parents = breeding.parents.value_or(std::array{-1, -1});
    std::vector<int> shown(breeding.old.size());
    std::iota(shown.begin(), shown.end(), 0);
    for (auto index = std::ssize(shown) - 1; index >= 0 && shown.size() > room; --index) {
      if (index != parents[0] && index != parents[1]) shown.erase(shown.begin() + index);
    }
    heading(breeding.generation - 1, shown.size(), breeding.old.size());
    for (const int index : shown) {
      const bool is_a = index == parents[0];
      const bool is_b = index == parents[1];
      member(breeding.old[index], std::string(is_a ? "A" : "") + (is_b ? "B" : ""),
             parent_colour(is_a ? 0 : 1, theme), is_a || is_b, [&](int queen) {
               const bool gives_a = is_a && queen < breeding.cut.value_or(names.size);
               const bool gives_b = is_b && queen >= breeding.cut.value_or(0);
               return gives_a || gives_b ? parent_colour(gives_a ? 0 : 1, theme) : clear;
             });
    }
  }

  /// The latest that there is room for.
  void young_generation(std::size_t room) {
    const std::size_t count = breeding.young.size();
    heading(breeding.generation, std::min(room, count), count);
    for (std::size_t index = count - std::min(room, count); index < count; ++index) {
      const bool is_child = breeding.cut && index + 1 == count;
      member(breeding.young[index], is_child ? "→" : "", theme.text, is_child, [&](int queen) {
        if (!is_child) return clear;
        return queen == breeding.mutated_row ? theme.bad : parent_colour(queen < breeding.cut ? 0 : 1, theme);
      });
    }
  }
};

}  // namespace

void paint_breeding(Canvas& canvas, Box area, const Breeding& breeding, const Names& names,
                    const Theme& theme) {
  constexpr int headings = 2;
  constexpr int fewest_boards = 3;  // The parents and their child.
  const int boards = std::clamp(static_cast<int>(area.height / theme.px(15)) - headings, fewest_boards,
                                2 * breeding.population);
  const double height = std::min(area.height / (boards + headings), theme.px(30));
  const double top = area.centre().y - height * (boards + headings) / 2;
  BreedingPainter paint{canvas, breeding, names, theme, {area.left, top, area.width, height}};
  if (breeding.old.empty()) return paint.young_generation(boards + 1);
  const int old = std::min(breeding.population, boards - 1);
  paint.old_generation(old);
  paint.young_generation(boards - old);
}

}  // namespace queens::draw
