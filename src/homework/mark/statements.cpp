#include "mark/statements.hpp"

#include <vector>

#include "notation/decode.hpp"
#include "notation/text.hpp"

namespace queens::mark {
namespace {

using namespace notation;
using Words = std::vector<std::string>;

/// No total or error is stated on a longer line.
constexpr std::size_t longest_sentence = 400;

bool contains(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

bool has_any(std::string_view text, std::initializer_list<std::string_view> parts) {
  return std::ranges::any_of(parts, [&](std::string_view part) { return contains(text, part); });
}

/// Runs of letters, commas, and numbers without their own commas. A decimal is kept whole, so that it is no
/// number.
Words words_of(std::string_view text) {
  Words words;
  while (take_while(text, [](char c) { return !is_letter(c) && !is_digit(c) && c != ','; }), !text.empty()) {
    if (consume(text, ",")) {
      words.emplace_back(",");
      continue;
    }
    std::string word(is_letter(text[0]) ? take_while(text, is_letter) : take_while(text, is_digit));
    const auto goes_on = [&](char sign) {
      return is_digit(word[0]) && text.size() > 1 && text[0] == sign && is_digit(text[1]);
    };
    while (goes_on(',') && text.size() > 3 && is_number(text.substr(1, 3)) &&
           !(text.size() > 4 && is_digit(text[4])))
      word += take(text, 4).substr(1);
    if (goes_on('.')) word += take_while(text, [](char c) { return c == '.' || is_digit(c); });
    words.push_back(std::move(word));
  }
  return words;
}

bool names_solutions(std::string_view word) {
  return is_among(word, {"solutions", "ways", "answers", "results", "boards", "arrangements",
                         "configurations", "placements", "possibilities", "models"});
}
bool names_total(std::string_view word) {
  return names_solutions(word) || is_among(word, {"total", "count", "answer", "result", "ans", "found"});
}
bool names_other_measure(std::string_view word) {
  return is_among(
      word, {"time",         "elapsed",  "ms",    "s",      "sec",     "secs",   "seconds",    "milliseconds",
             "microseconds", "ns",       "nodes", "step",   "steps",   "calls",  "iterations", "backtracks",
             "attempts",     "tries",    "tried", "checks", "checked", "tested", "explored",   "visited",
             "conflicts",    "branches", "moves", "memory", "states"});
}
bool names_size(std::string_view word) { return is_among(word, {"n", "size", "x", "queens", "queen", "by"}); }

struct Total {
  BigCount value;
  bool is_unique = false;
  bool is_bare = false;          ///< No word says what it is.
  std::optional<BigCount> size;  ///< That its line speaks of.
};

/// The totals in one line. A number is one if "solutions" follows it, or if such a word comes before it with
/// no other measure between.
void add_totals(const Words& words, std::vector<Total>& totals) {
  const auto word = [&](std::size_t i) { return i < words.size() ? std::string_view(words[i]) : ""; };
  const auto numbers = std::ranges::count_if(words, is_number);
  if (numbers + std::ranges::count(words, ",") == std::ssize(words) && (numbers == 1 || numbers == 2)) {
    if (const auto value = BigCount::parse(words.back()))
      totals.push_back({*value, false, true, numbers == 2 ? BigCount::parse(words[0]) : std::nullopt});
    return;
  }
  std::optional<BigCount> size;
  const std::size_t first = totals.size();
  bool is_announced = false;
  bool is_unique = false;
  bool is_measure = false;
  for (std::size_t i = 0; i < words.size(); ++i) {
    const std::optional<BigCount> value = BigCount::parse(words[i]);
    if (!value) {
      is_measure =
          names_other_measure(word(i)) ? word(i - 1) != "solution" : is_measure && !names_solutions(word(i));
      is_announced = is_announced || names_total(word(i));
      is_unique = is_unique || is_among(word(i), {"unique", "fundamental", "distinct", "symmetry"});
      continue;
    }
    const bool is_called_unique = is_among(word(i + 1), {"unique", "fundamental", "distinct"});
    const bool is_counted = names_solutions(word(i + 1)) || word(i + 1) == "solution" || is_called_unique ||
                            (names_solutions(word(i + 2)) && !names_size(word(i + 1)) &&
                             !is_number(word(i + 1)) && word(i + 1) != ",");
    const bool follows_size = size && is_number(word(i - 1)) && i + 1 == words.size();  // "n = 8: 92"
    const bool is_after_size_word =
        names_size(word(i - 1)) && !(size && word(i - 1) != "x" && word(i - 1) != "by");
    if ((is_after_size_word && (!is_counted || word(i - 1) == "n" || is_number(word(i + 1)))) ||
        names_size(word(i + 1))) {
      size = value;
    } else if (is_counted || ((is_announced || follows_size || (size && i + 1 == words.size())) &&
                              !is_measure && !names_other_measure(word(i + 1)) && numbers <= 3 &&
                              !is_among(word(i - 1), {"solution", "board", "no", "of"}))) {
      totals.push_back({*value, is_unique || is_called_unique, !is_counted && !is_announced});
      is_announced = is_unique = false;
      if (is_called_unique) ++i;
    }
  }
  for (std::size_t i = first; i < totals.size(); ++i) totals[i].size = size;
}

void choose_totals(std::vector<Total> totals, int size, Statements& statements) {
  std::erase_if(totals, [&](const Total& total) { return total.size.value_or(size) != size; });
  if (!std::ranges::all_of(totals, &Total::is_bare))
    std::erase_if(totals, [](const Total& total) { return total.is_bare; });
  // The size may be echoed before or after the total.
  if (totals.size() == 2)
    std::erase_if(totals, [&](const Total& total) { return total.is_bare && total.value == size; });
  statements.totals = totals.size();
  if (totals.empty()) return;
  const Total& last = totals.back();
  const bool has_a_digit_a_row = std::ssize(last.value.to_string()) + 1 >= std::max(size, 4);
  statements.may_be_board =
      has_a_digit_a_row || (last.is_bare && (totals.size() > 3 || last.size || last.value == size));
  for (const Total& total : totals)
    (total.is_unique ? statements.unique_total : statements.total) = total.value;
}

bool is_crash(std::string_view line) {
  std::string_view rest = trimmed(line);
  const std::string_view name = take_word(rest, ": ");
  const bool names_error = (name.ends_with("error") || name.ends_with("exception")) && name.size() > 9 &&
                           (rest.empty() || rest[0] == ':');
  return names_error ||
         has_any(line, {"exception in thread", "segmentation fault", "core dumped", "terminate called",
                        "stack smashing", "stack overflow", "panicked at", "*** exception",
                        "unhandled exception", "addresssanitizer", "keyboardinterrupt"});
}

/// The line in its own capitals, if it is plain ASCII.
std::string as_printed(std::string_view line, std::string_view output) {
  const auto found = std::ranges::search(output, line, {}, to_lower);
  return found.empty() ? std::string(line) : std::string(found.begin(), found.end());
}

}  // namespace

Statements find_statements(std::string_view output, int size) {
  Statements statements;
  std::vector<Total> totals;
  const std::string text = decode(output);
  statements.shows_address =
      has_any(text, {"[i@", "[c@", "[z@", "[ljava.", " object at 0x", "system.int32["}) ||
      text.starts_with("0x");
  statements.shows_empty_lists = has_any(text, {"[], []", "[],[]", "[]\n[]"});
  for (std::string_view rest = text; !rest.empty();) {
    const std::string_view line = trimmed(take_word(rest, "\n"));
    const bool has_words = std::ranges::any_of(line, [](char c) { return is_letter(c) && c != 'q'; });
    if (line.size() > longest_sentence || (!has_words && line.size() > 40)) continue;
    if (has_words && is_crash(line)) {
      if (statements.crash.empty()) statements.crash = as_printed(line, output);
      continue;
    }
    statements.says_none =
        statements.says_none || is_among(line, {"[]", "none", "false", "false.", "no", "null"}) ||
        (has_words && has_any(line, {"no solution", "not exist", "n't exist", "unsat", "not possible",
                                     "impossible", "no valid", "not found"}));
    add_totals(words_of(line.substr(0, line.find_first_of("[{"))), totals);
  }
  if (statements.crash.empty() && contains(text, "traceback (most recent call last)"))
    statements.crash = "Traceback";
  choose_totals(std::move(totals), size, statements);
  return statements;
}

}  // namespace queens::mark
