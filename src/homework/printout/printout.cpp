#include "printout/printout.hpp"

#include <algorithm>
#include <initializer_list>

#include "board/geometry.hpp"
#include "queens/check.hpp"
#include "queens/notation.hpp"
#include "recording/value.hpp"

namespace queens::homework {
namespace {

using Words = std::vector<std::string>;
using Role = PrintedNumber::Role;

std::vector<PrintedLine> lines_of(std::string_view output, std::size_t prompt) {
  std::vector<PrintedLine> lines;
  for (std::size_t offset = 0; offset < output.size();) {
    const std::size_t end = std::min(output.find('\n', offset), offset < prompt ? prompt : output.size());
    PrintedLine line{{}, offset};
    bool in_colour = false;
    for (const char32_t letter : characters(output.substr(offset, end - offset))) {
      if (!in_colour && letter != '\x1B' && letter != '\r') line.text += letter;
      in_colour = letter == '\x1B' || (in_colour && !is_letter(letter));
    }
    if (!line.text.empty()) lines.push_back(std::move(line));
    offset = end < output.size() && output[end] == '\n' ? end + 1 : end;
  }
  return lines;
}

/// Words in lower case, and numbers. A fraction is a word.
Words words_of(const std::u32string& text) {
  Words words;
  int kind = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char32_t letter = text[at];
    const auto digit_at = [&](std::size_t index) { return index < text.size() && is_digit(text[index]); };
    const bool in_number = kind == 1 && digit_at(at + 1);
    if (in_number && letter == ',' && digit_at(at + 2) && digit_at(at + 3) && !digit_at(at + 4)) continue;
    const int now = is_digit(letter) || (in_number && letter == '.') ? 1
                    : is_letter(letter) || letter > 127              ? 2
                                                                     : 0;
    if (now != 0 && now != kind) words.emplace_back();
    if (now != 0)
      words.back() += now == 1       ? static_cast<char>(letter)
                      : letter > 127 ? '?'
                                     : static_cast<char>(letter | 32);
    kind = now;
  }
  return words;
}

bool is_among(const std::string& word, std::initializer_list<std::string_view> stems) {
  return std::ranges::any_of(stems, [&](std::string_view stem) {
    return stem.ends_with('*') ? word.starts_with(stem.substr(0, stem.size() - 1)) : word == stem;
  });
}

bool mentions(const Words& words, std::initializer_list<std::string_view> stems) {
  return std::ranges::any_of(words, [&](const std::string& word) { return is_among(word, stems); });
}

bool names_solutions(const std::string& word) {
  return is_among(word, {"sol*", "way*", "arrangement*", "answer*", "result*", "configuration*"}) &&
         !word.starts_with("solv");
}

bool names_effort(const std::string& word) {
  return is_among(word,
                  {"step*",       "node*",     "call*",  "time",    "sec*",    "s",          "ms",
                   "milli*",      "micro*",    "nano*",  "elapsed", "tri*",    "backtrack*", "iteration*",
                   "attempt*",    "conflict*", "check*", "test*",   "placed",  "move*",      "state*",
                   "generation*", "restart*",  "visit*", "explor*", "examin*", "took"});
}

std::optional<Role> role_of(const Words& words, std::size_t at, int size) {
  const std::string before = at > 0 ? words[at - 1] : "";
  const std::string after = at + 1 < words.size() ? words[at + 1] : "";
  if (words.size() == 1) return Role::alone;
  const bool is_size =
      words[at] == std::to_string(size) && !names_solutions(after) &&
      (is_among(before, {"n", "for", "size", "x", "of", "the"}) || is_among(after, {"queen*", "x", "by"}));
  const bool is_label = is_among(before, {"solution", "no", "number", "board", "case", "arrangement", "first",
                                          "row", "col*"}) &&
                        !mentions(words, {"total", "solutions", "count"});
  if (is_size || is_label || before == "first" || names_effort(after) || names_effort(before))
    return std::nullopt;
  if (names_solutions(after) ||
      (at + 2 < words.size() && names_solutions(words[at + 2]) && !is_digit(after[0]) &&
       is_among(after, {"distinct", "unique", "different", "possible", "valid", "total"}))) {
    return Role::total;
  }
  const bool is_last = std::none_of(words.begin() + static_cast<long>(at) + 1, words.end(),
                                    [](const std::string& word) { return is_digit(word[0]); });
  const bool of_solutions = mentions(words, {"solutions", "ways", "arrangements"}) ||
                            (words.size() == 2 && mentions(words, {"total", "count", "found"}));
  return is_last && of_solutions && std::ranges::none_of(words, names_effort) ? Role::total : Role::other;
}

void read_words(const PrintedLine& line, int size, Printout& printout) {
  const Words words = words_of(line.text);
  for (std::size_t at = 0; at < words.size(); ++at) {
    if (words[at].size() > 18 || words[at].find_first_not_of("0123456789") != std::string::npos) continue;
    if (const auto role = role_of(words, at, size))
      printout.numbers.push_back({std::stoull(words[at]), *role, line.offset});
  }
  printout.speaks_of_symmetry |=
      mentions(words, {"unique", "fundamental", "symmetr*", "rotat*", "essentially", "canonical"});
  const bool is_prompt = mentions(words, {"enter", "input"}) && !std::ranges::any_of(words, names_solutions);
  const bool denies =
      mentions(words, {"not", "none", "false", "impossible", "cannot", "t", "fail*", "unsolvable", "null"}) ||
      (mentions(words, {"no"}) && !mentions(words, {"of", "two", "more"}) && !is_digit(words.back()[0]));
  const bool affirms = mentions(words, {"true", "yes", "solved", "exists", "found", "possible", "success*"});
  if (is_prompt || (!denies && !affirms)) return;
  printout.denies = denies;
  printout.affirms = !denies;
}

/// Chess names, FEN and whatever else `queens check` reads. Only solutions are believed.
void find_in_other_notations(std::vector<PrintedLine>& lines, std::string_view output, int size,
                             Printout& printout) {
  constexpr std::size_t most_lines = 1000;
  for (std::size_t index = 0; index < std::min(lines.size(), most_lines); ++index) {
    PrintedLine& line = lines[index];
    if (std::ranges::count_if(line.text, is_letter) < size ||
        std::ranges::count_if(line.text, is_digit) < size)
      continue;
    try {
      const std::string_view text = output.substr(line.offset, output.find('\n', line.offset) - line.offset);
      for (const Board& board : read_boards(text, {.size = size}).boards) {
        const PrintedBoard printed = printed_board(board.queens, size, line.offset);
        if (!printed.is_solution) continue;
        std::erase_if(printout.boards, [&](const PrintedBoard& other) {
          return other.offset == line.offset && !other.is_solution;
        });
        printout.boards.push_back(printed);
        line.in_board = true;
      }
    } catch (const InputError&) {
      continue;
    }
  }
}

}  // namespace

PrintedBoard printed_board(std::vector<Square> queens, int size, std::size_t offset) {
  sort_distinct(queens);
  std::erase_if(queens, [&](Square queen) { return queen.row >= size || queen.column >= size; });
  const bool is_solution = std::ssize(queens) == size && check({size, queens}, 0).is_solution();
  return {std::move(queens), offset, is_solution};
}

Printout read_printout(std::string_view output, int size, std::size_t prompt) {
  Printout printout;
  std::vector<PrintedLine> lines = lines_of(output, std::min(prompt, output.size()));
  // Below four, boards are too small to tell from anything else, and only the smallest has a solution.
  if (size >= 4) {
    find_grids(lines, size, printout.boards);
    find_lists(lines, size, printout.boards);
    if (std::ranges::none_of(printout.boards, &PrintedBoard::is_solution))
      find_in_other_notations(lines, output, size, printout);
  }
  std::ranges::stable_sort(printout.boards, {}, &PrintedBoard::offset);
  for (const PrintedLine& line : lines) {
    if (!line.in_board) read_words(line, size, printout);
  }
  return printout;
}

}  // namespace queens::homework
