// From the tokens of a row to its cells.
#include <array>
#include <iterator>

#include "notation/limits.hpp"
#include "notation/phrase.hpp"
#include "notation/text.hpp"

namespace queens::notation {
namespace {

bool is_mixed(const Token& token) { return !made_of(token.text, token.text.substr(0, 1)); }

/// Strings in a row are rows, as in [".Q..", "...Q", ...], unless they are wide squares, as in "__ Q_ __ __".
bool are_rows(Tokens tokens, bool is_framed) {
  const std::size_t length = tokens[0].text.size();
  const auto is_string = [&](const Token& token) {
    return token.kind == Token::run || (spells_row(token) && token.text.size() == length);
  };
  if (tokens.size() < 2 || !std::ranges::all_of(tokens, is_string)) return false;
  return (length >= least_cells && std::ranges::count_if(tokens, is_mixed) > 1) ||
         (length == tokens.size() && !is_framed);
}

/// What "_Q_" or "###" shows.
Cell wide_square(std::string_view text) {
  const std::string_view middle = trimmed(text, "_-.");
  return mark(is_one_of('q', text) ? 'q' : middle.empty() ? text[0] : middle[0]);
}

/// A bullet stands before a list that is whole without it, or before a number or a pair.
bool has_bullet(Cells cells) {
  if (cells.size() < 2 ||
      (cells[0] != mark('-') && (cells[0] >= 0 || is_hole(cells[0]) || is_letter_mark(cells[0]))))
    return false;
  const Cells rest = cells.subspan(1);
  if (std::ranges::min(rest) < 0) return false;
  return rest.size() == 1 || (std::ranges::max(rest) > 1 && (rest.size() == 2 || fits(rest)));
}

/// Empty fields round a row are a spreadsheet's padding if it is whole without them, and otherwise empty
/// rows.
Cells without_margins(Cells cells) {
  const Cells core = unpadded(cells);
  if (has_bullet(core)) return core.subspan(1);
  if (core.empty() || std::ranges::count(core, blank) > 0) return cells;
  const bool has_one_blank = core.size() + 1 == cells.size() && core[0] >= 0;
  if (core.size() == 1) return has_one_blank || !fits(cells) ? core : cells;
  return fits(core) && (core.size() >= least_cells || has_one_blank) ? core : cells;
}

}  // namespace

bool is_permutation(Cells cells) {
  const auto [lowest, highest] = std::ranges::minmax(cells);
  if (lowest < 0 || lowest > 1 || highest - lowest + 1 != std::ssize(cells)) return false;
  std::vector<bool> seen(cells.size() + 1);
  for (const Cell cell : cells) seen[cell] = true;
  return std::count(seen.begin(), seen.end(), true) == std::ssize(cells);
}

Cells unpadded(Cells cells) {
  while (!cells.empty() && cells.front() == blank) cells = cells.subspan(1);
  while (!cells.empty() && cells.back() == blank) cells = cells.first(cells.size() - 1);
  return cells;
}

std::vector<Cell> cells_of(std::string_view packed) {
  std::vector<Cell> cells;
  cells.reserve(packed.size());
  for (const char c : packed) cells.push_back(is_digit(c) ? c - '0' : mark(c));
  return cells;
}

Row make_row(std::vector<Cell> cells, bool is_packed) {
  Row row{.cells = std::move(cells), .is_packed = is_packed};
  const auto [lowest, highest] = std::ranges::minmax(row.cells);
  row.highest = highest;
  if (!is_packed && lowest >= none) return row;
  row.is_drawn =
      is_packed || !std::ranges::all_of(row.cells, [](Cell cell) { return cell >= 0 || is_hole(cell); });
  // A rule has only signs, and none that stands alone as a queen would.
  std::array<int, 256> counts{};
  for (const Cell cell : row.cells) {
    if (cell >= none || cell == mark('.') || is_letter_mark(cell)) return row;
    ++counts[-cell];
  }
  row.is_rule = row.cells.size() == 1 || std::ranges::count(counts, 1) == 0;
  return row;
}

bool spells_row(const Token& token) {
  const std::string_view digits = token.text;
  if (!is_number(digits) || digits.size() < 3) return false;
  return made_of(digits, "01") ||
         (digits.size() >= least_cells && digits.size() <= 10 && fits(cells_of(digits)));
}

void append_rows(Tokens tokens, const Phrase& phrase, std::vector<Row>& rows) {
  // A longer line is no row of a drawing, and may hold very many rows.
  const std::string_view line = phrase.text.size() <= 16 * max_drawn_size ? phrase.text : std::string_view();
  const bool is_framed = phrase.bracket == '\0' && is_one_of('|', line);
  // Two bare numbers are a square, whatever their digits.
  const bool is_pair = tokens.size() == 2 && count_of(tokens, Token::number) == 2 &&
                       line.find_first_of("'\"") == std::string_view::npos;
  if (!is_pair && are_rows(tokens, is_framed)) {
    for (const Token& token : tokens) append_rows({&token, 1}, phrase, rows);
    return;
  }
  // A packed row is one run, with at most a label on each side.
  const std::size_t padding = is_framed ? 0 : std::ranges::count(tokens, "", &Token::text);
  const bool is_packed = count_of(tokens, Token::run) == 1 && tokens.size() <= padding + 3;
  std::vector<Cell> cells;
  for (const Token& token : tokens) {
    if (token.kind == Token::run ? is_packed : tokens.size() == 1 && spells_row(token)) {
      std::ranges::copy(cells_of(token.text), std::back_inserter(cells));
    } else if (!is_packed || token.cell != blank) {
      cells.push_back(token.kind == Token::run ? wide_square(token.text) : token.cell);
    }
  }
  if (phrase.bracket == '(' && cells.size() == 3 && cells[1] == mark('.'))
    cells.erase(cells.begin() + 1);  // Lisp.
  const Cells kept = is_framed || is_packed ? cells : without_margins(cells);
  Row& row = rows.emplace_back(make_row({kept.begin(), kept.end()}, is_packed));
  row.is_framed = is_framed;
  row.number = std::max(-1, tokens.size() == 1 ? tokens[0].cell : kept.size() == 1 ? kept[0] : -1);
  if (phrase.bracket == '(' && kept.size() == 2 && std::ranges::min(kept) >= 0)
    row.kind = phrase.names_block ? Row::block : Row::pair;
  if (std::ranges::count(line, 'q') == 1 && (tokens.size() > 1 || kept.size() == 1)) {
    row.queen_place = static_cast<int>(line.find('q'));
    row.last_place = static_cast<int>(line.find_last_not_of(" |"));
  }
}

}  // namespace queens::notation
