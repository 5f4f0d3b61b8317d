// Phrases of numbers and marks. Among words, four cells in a row are data and fewer are a label.
#include "board/geometry.hpp"
#include "notation/phrase.hpp"
#include "notation/text.hpp"

namespace queens::notation {
namespace {

using Tokens = std::span<const Token>;

/// Of the smallest board that has a solution, but for the board of one square.
constexpr std::size_t least_cells = 4;
/// Of the largest board that digits can spell.
constexpr std::size_t most_digits = 10;

bool is_label(const Token& token) { return token.kind == Token::word || token.kind == Token::link; }
bool is_uniform(std::string_view text) { return made_of(text, text.substr(0, 1)); }
std::size_t count_of(Tokens tokens, Token::Kind kind) {
  return std::ranges::count(tokens, kind, &Token::kind);
}

std::vector<Cell> cells_of(std::string_view packed) {
  std::vector<Cell> cells;
  for (const char c : packed) cells.push_back(is_digit(c) ? c - '0' : mark(c));
  return cells;
}

/// Whether the number's digits could be a list, as 2413, or a row of a grid, as 0100.
bool spells_row(const Token& token) {
  const std::string_view text = token.text;
  if (!is_number(text) || text.size() + 1 < least_cells) return false;
  return made_of(text, "01") ||
         (text.size() >= least_cells && text.size() <= most_digits && fits(cells_of(text)));
}

/// Strings in a row are rows, as in [".Q..", "...Q", ...], unless they are wide squares, as in "__ Q_ __ __".
bool are_rows(Tokens tokens, bool is_framed) {
  const auto is_as_long = [&](const Token& token) { return token.text.size() == tokens[0].text.size(); };
  if (std::ranges::all_of(tokens, spells_row))
    return std::ranges::all_of(tokens, is_as_long) && tokens[0].text.size() >= least_cells;
  if (count_of(tokens, Token::run) + std::ranges::count_if(tokens, spells_row) != tokens.size()) return false;
  const auto mixed =
      std::ranges::count_if(tokens, [](const Token& token) { return !is_uniform(token.text); });
  return (mixed > 1 && tokens[0].text.size() >= least_cells) ||
         (!is_framed && tokens[0].text.size() == tokens.size());
}

void append_rows(Tokens tokens, const Phrase& phrase, std::vector<Row>& rows) {
  const bool is_framed = is_one_of('|', phrase.text) && phrase.bracket == '\0';
  if (tokens.size() > 1 && are_rows(tokens, is_framed)) {
    for (const Token& token : tokens) append_rows({&token, 1}, phrase, rows);
    return;
  }
  const bool is_lone = tokens.size() == 1 && tokens[0].kind == Token::number;
  const bool is_packed =
      count_of(tokens, Token::run) == 1 &&
      count_of(tokens, Token::symbol) ==
          static_cast<std::size_t>(std::ranges::count(tokens, "", &Token::text)) * !is_framed +
              (is_letter_mark(tokens[0].cell) && tokens.size() <= 3 && tokens[1].text.size() >= least_cells);
  std::vector<Cell> cells;
  for (const Token& token : tokens) {
    const bool is_labelled_bits =
        tokens.size() == 2 && &token == &tokens[1] && token.text.size() >= least_cells &&
        tokens[0].cell <= std::ssize(token.text) && made_of(phrase.text, "0123456789 |");
    if (token.kind == Token::run ? is_packed : (is_lone || is_labelled_bits) && spells_row(token)) {
      std::ranges::copy(cells_of(token.text), std::back_inserter(cells));
    } else if (token.kind == Token::run) {
      const std::string_view middle = trimmed(token.text, "_-.");
      cells.push_back(mark(is_one_of('q', middle) ? 'q' : middle.empty() ? token.text[0] : middle[0]));
    } else if (!is_packed || token.cell != blank) {
      cells.push_back(token.cell);
    }
  }
  Row& row = rows.emplace_back(make_row(std::move(cells), is_packed));
  row.is_framed = is_framed;
  if (is_lone) row.number = tokens[0].cell;
  if (std::ranges::count(phrase.text, 'q') == 1 &&
      (tokens.size() == 1 ? row.cells.size() == 1 : is_one_of(' ', phrase.text))) {
    row.queen_place = static_cast<int>(phrase.text.find('q'));
    row.length = static_cast<int>(phrase.text.find_last_not_of(" |")) + 1;
  }
  if (is_framed) return;

  // Spreadsheets pad a whole row with empty fields, and YAML puts a dash before it.
  std::span<const Cell> core = unpadded(row.cells);
  const bool has_bullet =
      core.size() > 1 && !is_packed && !is_letter_mark(core[0]) && core[0] < none && core[0] != mark('.') &&
      core[0] != mark('_') && std::ranges::all_of(core.subspan(1), is_whole_number) &&
      (core.size() <= 3 || fits(core.subspan(1))) && (core.size() <= 2 || std::ranges::max(core) > 1);
  if (has_bullet) core = core.subspan(1);
  const bool is_whole = !core.empty() && std::ranges::count(core, blank) == 0 && fits(core) &&
                        (core.size() >= least_cells || (core.size() + 1 == row.cells.size() && core[0] >= 0));
  const bool is_lone_and_padded =
      core.size() == 1 && core[0] >= (row.cells.size() == 2 ? 0 : std::ssize(row.cells) + 1);
  if (core.size() < row.cells.size() && (has_bullet || is_whole || is_lone_and_padded))
    row = make_row({core.begin(), core.end()});
  if (row.cells.size() == 1 && row.cells[0] >= 0) row.number = row.cells[0];
  if (row.cells.size() == 3 && phrase.bracket == '(' && row.cells[1] == mark('.'))
    row.cells.erase(row.cells.begin() + 1);  // Lisp.
  if (row.cells.size() == 2 && phrase.bracket == '(' && std::ranges::min(row.cells) >= 0)
    row.kind = phrase.names_block ? Row::block : Row::pair;
}

/// Cells that are words after all: "a b c d", "x, y", "N - Q U E E N S", "--- 1 ---", "# 1".
bool is_lettering(Tokens tokens) {
  std::vector<Cell> letters;
  for (const Token& token : tokens) {
    if (is_letter_mark(token.cell)) letters.push_back(token.cell);
  }
  const std::size_t count = letters.size();
  sort_distinct(letters);
  const std::size_t filled = tokens.size() - std::ranges::count(tokens, "", &Token::text);
  if (letters.size() > 3 || (count == filled && count == letters.size() && count > 0 &&
                             (count > 1 || (tokens.size() == 1 && !is_one_of(tokens[0].text[0], "qx")))))
    return true;
  const bool has_sign = std::ranges::any_of(tokens, [](const Token& token) {
    return token.kind == Token::symbol && !is_hole(token.cell) && token.cell != mark('q');
  });
  return tokens.size() < least_cells && count_of(tokens, Token::number) == 1 &&
         (has_sign || count_of(tokens, Token::run) == 2);
}

/// Whether cells among words are a row. Trims the one-letter words round a list.
bool is_row_among_words(Tokens& cells, bool is_linked, int last_size) {
  if (count_of(cells, Token::number) >= least_cells && std::ranges::max(cells, {}, &Token::cell).cell > 1) {
    const auto is_word = [](const Token& token) {
      return token.kind != Token::number &&
             (token.text.empty() || !is_hole(token.cell) || token.kind == Token::run);
    };
    while (is_word(cells.front())) cells = cells.subspan(1);
    while (is_word(cells.back())) cells = cells.first(cells.size() - 1);
  }
  const std::size_t numbers = count_of(cells, Token::number);
  const auto large = std::ranges::count_if(cells, [&](const Token& token) {
    return token.cell > std::max<std::ptrdiff_t>(std::ssize(cells), last_size);
  });
  if (2 * large > std::ssize(cells)) return false;  // Statistics.
  if (numbers >= least_cells || (numbers == 3 && cells.size() == 3 && is_linked)) return true;
  if (count_of(cells, Token::run) > 0) {
    return std::ranges::any_of(cells, [&](const Token& token) {
      return token.kind == Token::run && token.text.size() >= least_cells &&
             !make_row(cells_of(token.text)).is_rule && (is_linked || !is_uniform(token.text));
    });
  }
  const bool has_letter = std::ranges::any_of(cells, is_letter_mark, &Token::cell);
  const bool is_measure = has_letter && numbers == 2;  // "a 6 x 6 board"
  if (cells.size() < least_cells || is_lettering(cells) || is_measure) return false;
  std::vector<Cell> marks;
  for (const Token& token : cells) marks.push_back(token.cell);
  const bool is_plain = std::ranges::count(marks, marks[0]) == std::ssize(marks);
  const bool is_padding = unpadded(marks).size() < least_cells && !is_linked;
  return !is_padding &&
         (is_plain ? is_linked && is_hole(marks[0]) && marks[0] != blank : !make_row(marks).is_rule);
}

/// "Answer: 2413". A wrong answer is told from a statistic by its number, as in "Answer 2: 1133".
bool is_labelled_digits(Tokens tokens, const std::string& shape) {
  if (!shape.ends_with('n') || shape.ends_with("nn") || !spells_row(tokens.back()) ||
      tokens.back().text.size() < least_cells)
    return false;
  const bool is_named = std::ranges::any_of(tokens, [](const Token& token) {
    return is_among(token.text, {"solution", "answer", "board", "queens", "result", "row"});
  });
  if (shape.ends_with("n:n") && (is_named || shape.size() == 3)) return true;
  if (shape == "w:n" && is_digit(tokens[0].text.back())) return true;
  return is_permutation(cells_of(tokens.back().text)) &&
         (is_named || tokens.back().text.size() > least_cells + 1);
}

/// What a number becomes by accident: "o3", "4.5", "-3", "n/a", "#REF!". Below 1, a decimal is a time.
bool is_slip(const Token& token) {
  const std::string_view text = token.text;
  if (token.kind != Token::word || text.starts_with("0.")) return false;
  if (text[0] == '#') return !is_number(text.substr(1));
  return is_among(text, {"n/a", "na", "inf", "undefined"}) ||
         (std::ranges::any_of(text, is_digit) && std::ranges::count_if(text, is_letter) <= 1 &&
          text[0] != 's' && !text.ends_with('s'));
}

/// The numbers of "1-3-0-2", "1 -> 3 -> 0 -> 2" or "Just 1, Just 3, ...", in which the same thing joins them
/// all.
std::vector<Token> without_joints(Tokens tokens, const std::string& shape) {
  std::vector<Token> numbers;
  std::string_view last = tokens.back().text;
  if (shape.ends_with('w') && made_of(last, "0123456789-") && last.find("--") == std::string_view::npos &&
      last == trimmed(last, "-")) {
    for (std::string_view digits; !(digits = take_word(last, "-")).empty();)
      numbers.push_back({Token::number, to_number(digits), digits});
    return numbers;
  }
  for (std::size_t end = tokens.size(); end > 0 && shape[end - 1] == 'n'; end -= 2) {
    numbers.push_back(tokens[end - 1]);
    if (end < 2 || !is_label(tokens[end - 2]) || tokens[end - 2].text != tokens[tokens.size() - 2].text)
      break;
  }
  std::ranges::reverse(numbers);
  return numbers;
}

/// Whether the numbers in the words could be a board's: four or more, small, and most of them different.
bool hides_board(Tokens tokens) {
  std::vector<Cell> numbers;
  for (const Token& token : tokens) {
    std::string_view rest = trimmed(token.text, ".");
    take_while(rest, [](char c) { return !is_digit(c); });
    if (is_number(rest)) numbers.push_back(to_number(rest));
  }
  const std::size_t count = numbers.size();
  if (count < least_cells || !fits(numbers) ||
      (std::ranges::is_sorted(numbers) && count_of(tokens, Token::number) == 0))
    return false;
  sort_distinct(numbers);
  return 4 * numbers.size() >= 3 * count;
}

}  // namespace

Row make_row(std::vector<Cell> cells, bool is_packed) {
  Row row{.cells = std::move(cells), .is_packed = is_packed};
  if (!is_packed && std::ranges::min(row.cells) >= none) return row;
  row.is_drawn =
      is_packed || !std::ranges::all_of(row.cells, [](Cell cell) { return cell >= 0 || is_hole(cell); });
  std::array<int, 256> counts{};
  for (const Cell cell : row.cells) {
    if (cell >= none || cell == mark('.') || is_letter_mark(cell)) return row;
    ++counts[-cell];
  }
  row.is_rule = row.cells.size() == 1 || std::ranges::count(counts, 1) == 0;
  return row;
}

std::vector<Row> as_cells(std::vector<Token> tokens, const Phrase& phrase, bool is_beside_rows,
                          int last_size) {
  std::vector<Row> rows;
  if (tokens.empty()) return rows;
  // Among marks, Q1 is a queen. Among numbers, the dash of "Solution 1 - 2 4 1 3" is a colon.
  const auto marks = count_of(tokens, Token::symbol) + count_of(tokens, Token::run) +
                     std::ranges::count(tokens, 0, &Token::cell);
  const bool has_one_dash = std::ranges::count(tokens, "-", &Token::text) == 1;
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    Token& token = tokens[i];
    if (token.text.starts_with('q') && is_number(token.text.substr(1)) && marks + 1 == tokens.size() &&
        marks > 2)
      token = {Token::symbol, mark('q'), token.text};
    if (token.text == "-" && has_one_dash && i > 0 && i <= 2 && tokens[0].kind == Token::word)
      token.kind = Token::link;
  }
  const std::string shape = shape_of(tokens);
  if (std::ranges::none_of(tokens, is_label) && !is_beside_rows) {
    if (!is_lettering(tokens)) append_rows(tokens, phrase, rows);
    return rows;
  }
  if (const std::vector<Token> numbers = without_joints(tokens, shape); numbers.size() >= least_cells) {
    append_rows(numbers, phrase, rows);
    return rows;
  }
  if (is_labelled_digits(tokens, shape)) append_rows({&tokens.back(), 1}, phrase, rows);

  std::size_t before = 0;  // Cells before the latest label.
  for (std::size_t start = 0; start < tokens.size();) {
    const std::size_t end = std::min(shape.find_first_of("w:", start), shape.size());
    Tokens cells = Tokens(tokens).subspan(start, end - start);
    const std::size_t filled = std::ranges::count_if(cells, [](const Token& token) {
      return token.kind == Token::number || token.cell == mark('.') || token.cell == mark('q');
    });
    const Token* left = start > 0 ? &tokens[start - 1] : nullptr;
    const Token* right = end < tokens.size() ? &tokens[end] : nullptr;
    const bool is_broken = left != nullptr && left->kind == Token::word &&
                           std::min(before, filled) >= (is_slip(*left) ? 1U : 2U) &&
                           before + filled >= (is_slip(*left) ? 3U : 5U) &&
                           !shape.substr(start).starts_with("n:");
    const bool has_unit =
        end + 1 < tokens.size() && tokens[end + 1].kind != Token::number && !tokens[end + 1].text.empty();
    for (const Token* word : {left, has_unit ? nullptr : right}) {
      if (word != nullptr && ((is_broken && word == left) || (filled >= 3 && is_slip(*word))))
        fail(phrase.line, "has " + excerpt(word->text) + ", which is neither a whole number nor a square");
    }
    if (!cells.empty() && is_row_among_words(cells, left != nullptr && left->kind == Token::link, last_size))
      append_rows(cells, phrase, rows);
    before = filled;
    start = end + 1;
  }
  if (rows.empty() && hides_board(tokens))
    fail(phrase.line, "looks like a board, but is in no known notation");
  return rows;
}

}  // namespace queens::notation
