// Phrases that name squares by two numbers, or variables by one.
#include "notation/limits.hpp"
#include "notation/phrase.hpp"
#include "notation/text.hpp"
#include "notation/vocabulary.hpp"

namespace queens::notation {
namespace {

/// A number with the name before it: "row 1", "q_4", "x = 2".
struct Named {
  std::string_view name;
  std::string_view digits;
  int value = 0;
  bool is_linked = false;  ///< To the number before, by a link and at most a name.
};

/// Words are taken apart, so that "q_4" and "1/2" have numbers too. Nothing if a number is spoilt or absent.
std::vector<Named> named_numbers(Tokens tokens) {
  std::vector<Named> numbers;
  Named next;
  const auto add = [&](std::string_view digits, int value) {
    numbers.push_back({next.name, digits, value, next.is_linked});
    next = {};
  };
  for (const Token& token : tokens) {
    std::string_view rest = trimmed(token.text, ".#");
    const std::string_view name = take_while(rest, [](char c) { return is_letter(c) || c == '_'; });
    if (token.kind == Token::number) {
      add(token.text, token.cell);
    } else if (token.kind == Token::link) {
      next.is_linked = next.name.empty();
    } else if (token.cell == none || numbers.size() > 2 * max_rows) {
      return {};
    } else if (!rest.empty() || !name.empty()) {
      if (!next.name.empty()) next.is_linked = false;
      if (!name.empty()) next.name = trimmed(name, "_");
      const std::string_view first = take_while(rest, is_digit);
      if (first.empty()) continue;
      if (!rest.empty() && (!is_one_of(rest[0], "/-_") || !is_number(rest.substr(1)))) return {};
      add(first, to_number(first));
      next.is_linked = !rest.empty();
      if (!rest.empty()) add(rest.substr(1), to_number(rest.substr(1)));
    }
  }
  return numbers;
}

bool names_queen(const Named& number) { return number.name == "q" || names_queens(number.name); }

/// "Queen 3 is in row 1, column 2", or with the queen's number for one of them.
std::vector<Row> as_spelled(std::span<const Named> numbers) {
  std::vector<Row> pairs;
  for (std::size_t i = 0; i + 1 < numbers.size(); ++i) {
    const Named& a = numbers[i];
    const Named& b = numbers[i + 1];
    const bool is_last_of_queen = names_queen(a) && (i + 2 == numbers.size() || names_queen(numbers[i + 2]));
    const bool is_in_order = (names_row(a.name) || is_last_of_queen) && names_column(b.name);
    if (!is_in_order && !((names_column(a.name) || is_last_of_queen) && names_row(b.name))) continue;
    pairs.push_back({is_last_of_queen ? Row::keyed : Row::pair, {a.value, b.value}});
    if (!is_in_order) std::swap(pairs.back().cells[0], pairs.back().cells[1]);
    ++i;
  }
  return pairs;
}

/// "0: 1, 1: 3", perhaps after the number of the solution.
std::vector<Row> as_keyed(std::span<const Named> numbers) {
  numbers = numbers.subspan(numbers.size() % 2);
  std::vector<Row> pairs;
  for (std::size_t i = 0; i < numbers.size(); i += 2) {
    const bool is_like_first = numbers[i].name == numbers[0].name || numbers[i].name.empty();
    if (!numbers[i + 1].is_linked || (i > 0 && numbers[i].is_linked) || !is_like_first) return {};
    pairs.push_back({Row::keyed, {numbers[i].value, numbers[i + 1].value}});
    if (numbers[i].name.starts_with("col")) std::swap(pairs.back().cells[0], pairs.back().cells[1]);
  }
  return pairs;
}

/// "A = 2, B = 4, C = 1, D = 3"
std::vector<Row> as_lettered(std::span<const Named> numbers) {
  std::vector<Row> pairs;
  for (const Named& number : numbers) {
    const int row = static_cast<int>(pairs.size());
    if (number.name != std::string(1, static_cast<char>('a' + row))) return {};
    pairs.push_back({Row::keyed, {row, number.value}});
  }
  return pairs;
}

/// One pair alone might be "solution 1: 2413", "run 2: 92" or "1: 5 ms", so it must end the phrase and have a
/// variable's name or none. "Queen at 0,1" and "x_0_1 = 1" will do too.
std::vector<Row> as_lone_pair(std::span<const Named> numbers, std::string_view shape) {
  const auto& [name, digits, value, is_linked] = numbers[0];
  const bool is_chosen = numbers.size() == 3 && shape == "w:n" && numbers[2].value == 1;
  const bool is_placed = numbers.size() == 2 && shape.ends_with("wnn") && name == "at";
  if (is_chosen || is_placed) return {{Row::pair, {value, numbers[1].value}}};
  const bool is_variable = (name.size() <= 2 && name != "no" && name != "n") || names_row(name) ||
                           names_column(name) || is_among(name, {"queen", "pos", "position", "var"});
  const bool is_entry = is_one_of(':', shape) && trimmed(shape, "m").ends_with('n');
  const bool is_digit_list = numbers[1].digits.size() > digits.size() + 2;
  return numbers.size() == 2 && is_variable && is_entry && !is_digit_list ? as_keyed(numbers)
                                                                          : std::vector<Row>();
}

/// "0,1 1,3 2,0 3,2"
std::vector<Row> as_joined_by_commas(Tokens tokens) {
  std::vector<Row> pairs;
  const auto has_comma_after = [&](std::size_t i) {
    const char* const start = tokens[i].text.data();
    const char* const next = tokens[i + 1].text.data();
    return std::find(start, next, ',') != next;
  };
  for (std::size_t i = 0; i + 1 < tokens.size(); i += 2) {
    if (!has_comma_after(i) || (i > 0 && has_comma_after(i - 1))) return {};
    pairs.push_back({Row::pair, {tokens[i].cell, tokens[i + 1].cell}});
  }
  return pairs;
}

}  // namespace

std::vector<Row> as_pairs(Tokens tokens) {
  const std::string shape = shape_of(tokens);
  const std::size_t unlabelled = shape.find_last_not_of('n') + 1;
  if (const std::size_t count = shape.size() - unlabelled; count >= least_cells)
    return count % 2 == 0 ? as_joined_by_commas(tokens.subspan(unlabelled)) : std::vector<Row>();
  if (!is_one_of('w', shape) && !is_one_of(':', shape)) return {};
  const std::vector<Named> numbers = named_numbers(tokens);
  const bool is_drawing =
      std::ranges::count_if(tokens, [](const Token& token) {
        return token.kind == Token::run ||
               (token.kind == Token::symbol && !is_letter_mark(token.cell) && token.cell != blank);
      }) > 2;
  if (numbers.size() < 2 || is_drawing || shape.find("nnn") != std::string::npos) return {};
  if (std::vector<Row> pairs = as_spelled(numbers); !pairs.empty()) return pairs;
  if (numbers.size() < least_cells) return as_lone_pair(numbers, shape);
  return shape.starts_with("m:") && numbers[0].name == "a" && numbers[1].name == "b" ? as_lettered(numbers)
                                                                                     : as_keyed(numbers);
}

}  // namespace queens::notation
