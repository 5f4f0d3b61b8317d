#include <fmt/format.h>

#include <algorithm>

#include "notation/limits.hpp"
#include "notation/writers.hpp"

namespace queens::notation {
namespace {

// A square is one unit.
constexpr std::string_view definitions = R"(<defs>
<g id="queen" fill="#1f2430"><path d="M.27 .72L.15 .33L.32 .52L.33 .24L.44 .49L.5 .19L.56 .49L.67 .24L.68 .52L.85 .33L.73 .72z"/><rect x=".24" y=".75" width=".52" height=".1" rx=".03"/><circle cx=".15" cy=".31" r=".05"/><circle cx=".33" cy=".22" r=".05"/><circle cx=".5" cy=".17" r=".05"/><circle cx=".67" cy=".22" r=".05"/><circle cx=".85" cy=".31" r=".05"/></g>
<g id="block"><rect width="1" height="1" fill="#4a4f5a"/><path d="M.35 .35l.3 .3m0 -.3l-.3 .3" stroke="#c9ccd3" stroke-width=".05" stroke-linecap="round"/></g>
</defs>
)";

std::string diagonal_line(Diagonal diagonal, int size) {
  const int top = std::max(0, diagonal.index - size + 1);
  const int length = size - std::abs(diagonal.index - size + 1);
  const bool rises = diagonal.direction == Diagonal::Direction::rising;
  const int start = rises ? diagonal.index - top + 1 : top + size - 1 - diagonal.index;
  return fmt::format(R"(<path d="M{} {}l{} {}" stroke="#b3261e" stroke-width=".07"/>)", start, top,
                     rises ? -length : length, length) +
         '\n';
}

/// The odd rows and the odd columns, which cancel where they cross. Not every viewer knows <pattern>.
std::string dark_squares(int size) {
  std::string path;
  for (int i = 1; i < size; i += 2) path += fmt::format("M0 {0}h{1}v1H0zM{0} 0v{1}h1V0z", i, size);
  return path;
}

std::string labels(int size, bool from_zero) {
  std::string text =
      R"svg(<g font-family="sans-serif" font-size="30" fill="#555" text-anchor="middle" transform="scale(.01)">)svg";
  for (int i = 0; i < size; ++i) {
    text += fmt::format(R"(<text x="{}" y="{}">{}</text><text x="-26" y="{}">{}</text>)", 100 * i + 50,
                        100 * size + 36,
                        from_zero ? std::to_string(i) : std::string(1, static_cast<char>('a' + i)),
                        100 * i + 61, from_zero ? i : size - i);
  }
  return text + "</g>\n";
}

}  // namespace

std::string svg_picture(const Board& board, bool labels_from_zero) {
  const int size = board.size;
  const int pixels = std::clamp(56 * (size + 1), 0, std::max(1000, 4 * size));
  std::string text = fmt::format(
      R"svg(<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" width="{0}" height="{0}" viewBox="-.5 -.5 {1} {1}" role="img">
<title>A board of size {2}</title>
<metadata>{3}</metadata>
{4}<rect x="-.5" y="-.5" width="{1}" height="{1}" fill="#fff"/>
<rect width="{2}" height="{2}" fill="#f0d9b5"/>
<path d="{5}" fill="#b58863" fill-rule="evenodd"/>
<rect width="{2}" height="{2}" fill="none" stroke="#555" stroke-width=".03"/>
)svg",
      pixels, size + 1, size, json_form(board), definitions, dark_squares(size));
  const auto place = [&](std::string_view shape, const std::vector<Square>& squares) {
    for (const auto [row, column] : squares)
      text += fmt::format("<use xlink:href=\"#{}\" x=\"{}\" y=\"{}\"/>\n", shape, column, row);
  };
  place("block", board.blocked);
  for (const Diagonal diagonal : board.excluded) text += diagonal_line(diagonal, size);
  place("queen", board.queens);
  if (size <= max_chess_size) text += labels(size, labels_from_zero);
  return text + "</svg>\n";
}

}  // namespace queens::notation
