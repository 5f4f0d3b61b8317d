#include "printout/statements.hpp"

#include <span>

#include "notation/vocabulary.hpp"
#include "recording/thresholds.hpp"

namespace queens::homework {
namespace {

using namespace notation;

/// A word, a whole number, or ":" for any link.
using Item = std::string;
using Items = std::span<const Item>;

bool is_whole(std::string_view item) { return is_number(item.substr(item.starts_with('-') ? 1 : 0)); }

/// "14,200" is a whole number. "0.5", "12:30" and "0x1f" are not, and stand as "0.0".
Item take_number(std::string_view& text) {
  Item number(take_while(text, is_digit));
  const auto goes_on = [&](std::string_view signs) {
    return text.size() > 1 && is_one_of(text[0], signs) && is_digit(text[1]);
  };
  while (goes_on(",_") && std::ranges::find_if_not(text.substr(1), is_digit) - text.begin() == 4)
    number += take(text, 4).substr(1);
  if (text.starts_with(".0") && (text.size() == 2 || !is_digit(text[2]))) text.remove_prefix(2);
  const bool is_clock = goes_on(":") && number.size() == 2;
  if (!goes_on(".-") && !is_clock && !(number == "0" && text.starts_with('x'))) return number;
  take_while(text, [](char c) { return is_digit(c) || is_one_of(c, ".-:xabcdef"); });
  return "0.0";
}

/// The parts of a line between commas, brackets and full stops.
std::vector<std::vector<Item>> clauses_of(std::string_view text) {
  const auto is_in_word = [](char c) { return is_letter(c) || c == '?' || c == '\''; };
  std::vector<std::vector<Item>> clauses(1);
  for (char before = ' '; !text.empty(); before = text.data()[-1]) {
    if (is_digit(text[0])) {
      clauses.back().push_back(take_number(text));
    } else if (text.size() > 1 && text[0] == '-' && is_digit(text[1]) && is_one_of(before, " \t:=(")) {
      text.remove_prefix(1);
      clauses.back().push_back("-" + take_number(text));
    } else if (is_in_word(text[0]) && text[0] != '\'') {
      clauses.back().emplace_back(trimmed(take_while(text, is_in_word), "'"));
      consume(text, "(s)");
    } else if (const char sign = take(text, 1)[0]; is_one_of(sign, ":=>")) {
      clauses.back().emplace_back(":");
    } else if (is_one_of(sign, ",;()|!") || (sign == '.' && text.starts_with(' ') && before != 'o')) {
      // What follows "Solutions (n = 8)" still belongs to those words.
      clauses.push_back(sign == ')' && clauses.size() > 1 && std::ranges::none_of(clauses.end()[-2], is_whole)
                            ? clauses.end()[-2]
                            : std::vector<Item>());
    }
  }
  return clauses;
}

bool names_classes(std::string_view word) {
  return matches(word,
                 {"unique*", "fundamental*", "distinct*", "symmetr*", "rotat*", "canonical", "essentially"});
}
bool names_total(std::string_view word) {
  return matches(word, {"total", "count", "counter", "cnt", "found", "answer", "ans", "result", "output",
                        "got", "actual"});
}
bool names_reference(std::string_view word) {
  return matches(word, {"expect*", "should", "not", "known", "theoretical*", "published", "esperad*",
                        "attendu*", "erwartet*"});
}
bool is_filler(std::string_view word) {
  return is_among(word, {":", "the", "is", "are", "of", "number", "in", "for", "n", "final", "i", "we"}) ||
         names_queens(word);
}

/// One number, and the items of its clause on each side, as far as the nearest numbers that are no sizes.
struct Setting {
  std::string_view number;
  Items before, after;
  int size = 0;

  std::string_view next(std::size_t i = 0) const { return i < after.size() ? after[i] : std::string_view(); }
  bool is_linked() const { return !before.empty() && before.back() == ":"; }
  /// Without any link.
  std::string_view previous() const {
    Items words = before;
    while (!words.empty() && words.back() == ":") words = words.first(words.size() - 1);
    return words.empty() ? std::string_view() : words.back();
  }
  bool follows(bool (*is_such)(std::string_view)) const { return std::ranges::any_of(before, is_such); }
};

bool is_size(const Setting& at) {
  if (!is_number(at.number) || to_number(at.number) > std::max(at.size, threshold::largest_likely_size))
    return false;
  // In "8 queens: 4" and "8 x 8", a size has been given already.
  const bool is_second = at.follows(is_whole) && at.is_linked();
  return names_queens(at.next()) || is_among(at.next(), {"x", "by"}) ||
         (!is_second && is_among(at.previous(), {"n", "size", "x", "by"})) ||
         (!is_second && to_number(at.number) == at.size &&
          (at.previous() == "for" || names_queens(at.previous())));
}

/// "92 solutions", "92 possible ways", "12 unique", "92 in all", but not the 2057 of "nodes 2057 solutions
/// 92".
bool precedes_solutions(const Setting& at) {
  if (names_classes(at.next()) && at.after.size() == 1) return true;
  if (at.after.size() == 2 && at.next() == "in" && is_among(at.next(1), {"all", "total"})) return true;
  for (std::size_t i = 0; i < 3 && !names_effort(at.next(i)) && !is_filler(at.next(i)); ++i) {
    if (!names_solutions(at.next(i)) && at.next(i) != "solution") continue;
    const std::size_t later = at.next(i + 1) == ":" ? i + 2 : i + 1;
    return !names_effort(at.next(i + 1)) && (!is_whole(at.next(later)) || names_effort(at.next(later + 1)));
  }
  return false;
}

/// "Total solutions for n = 8: 92", "Solution count: 92", "Total: 92", but not "Total swaps: 92".
bool follows_solutions(const Setting& at) {
  const auto is_plain = [](const Item& item) {
    return names_total(item) || is_filler(item) || names_classes(item) || is_whole(item) ||
           item == "solution";
  };
  const bool counts = at.follows(names_total) || at.follows(names_classes) ||
                      (at.follows(names_one_board) && std::ranges::count(at.before, "of") > 0);
  return at.follows(names_solutions) || (counts && std::ranges::all_of(at.before, is_plain));
}

/// "expected 92" and "Correct answer: 92", but not "Number of correct solutions: 92".
bool is_reference(const Setting& at) {
  return at.follows(names_reference) || (at.after.size() == 1 && names_reference(at.next())) ||
         (std::ranges::count(at.before, "correct") > 0 && !at.follows(names_solutions));
}

bool is_label(const Setting& at) {
  const std::string_view word = at.previous();
  const bool is_ordinal =
      is_among(word, {"no", "number", "nr"}) && !at.follows(names_solutions) && !at.follows(names_total);
  return word == "first" || names_row(word) || names_column(word) || is_ordinal ||
         (!at.is_linked() &&
          (names_one_board(word) || is_among(word, {"case", "arrangement", "queen", "q", "line"})));
}

struct RoleRule {
  Role role;
  bool (*applies)(const Setting&);
};

/// The first that applies gives the role.
constexpr std::array<RoleRule, 10> role_rules{{
    {Role::size, is_size},
    {Role::reference, is_reference},
    {Role::statistic,
     [](const Setting& at) { return names_effort(at.next()) && at.next(1) != ":" && !is_whole(at.next(1)); }},
    {Role::label, [](const Setting& at) { return at.previous() == "first"; }},
    {Role::statistic,
     [](const Setting& at) { return names_effort(at.previous()) && at.previous().ends_with("ed"); }},
    {Role::named, precedes_solutions},
    {Role::statistic, [](const Setting& at) { return at.follows(names_effort); }},
    {Role::label, is_label},
    {Role::named, follows_solutions},
    {Role::size, [](const Setting& at) { return at.number == std::to_string(at.size); }},
}};

void add_numbers(Items clause, int size, std::vector<StatedNumber>& numbers) {
  for (std::size_t i = 0, start = 0; i < clause.size(); ++i) {
    if (clause[i] == "0.0") start = i + (i + 1 < clause.size() && names_effort(clause[i + 1]) ? 2 : 1);
    if (!is_whole(clause[i])) continue;
    const Setting at{clause[i], clause.subspan(start, i - start), clause.subspan(i + 1), size};
    const auto rule =
        std::ranges::find_if(role_rules, [&](const RoleRule& each) { return each.applies(at); });
    const Role role = rule == role_rules.end() ? Role::unknown : rule->role;
    const bool is_of_classes =
        at.follows(names_classes) || names_classes(at.next()) || names_classes(at.next(1));
    numbers.push_back({BigCount::parse(clause[i]), clause[i], role, is_of_classes});
    // The word after a number is its own, unless it names the next: "12 ms", but "2057 solutions: 92".
    const bool owns_word =
        names_effort(at.next()) && role == Role::statistic && at.next(1) != ":" && !is_whole(at.next(1));
    if (role != Role::size) start = i + (owns_word ? 2 : 1);
  }
}

bool has_any(std::string_view text, std::initializer_list<std::string_view> parts) {
  return std::ranges::any_of(parts, [&](std::string_view part) { return text.find(part) != text.npos; });
}

}  // namespace

Statement read_statement(std::string_view line, int size) {
  Statement statement;
  line = trimmed(without_prompt(line));
  bool has_latin_word = false;
  bool has_effort = false;
  for (const std::vector<Item>& clause : clauses_of(line)) {
    add_numbers(clause, size, statement.numbers);
    const bool has_size = std::ranges::count(statement.numbers, Role::size, &StatedNumber::role) > 0;
    for (const Item& item : clause) {
      if (is_whole(item) || item == ":") continue;
      statement.wording += item + " ";
      // The words of "8 x 8" and "8 queens: 92" only go with the size.
      const bool is_of_size = has_size && (is_filler(item) || item == "x");
      has_latin_word = has_latin_word || (std::ranges::any_of(item, is_letter) && !is_of_size);
      has_effort = has_effort || names_effort(item);
      statement.speaks_of_symmetry = statement.speaks_of_symmetry || names_classes(item);
      statement.affirms = statement.affirms ||
                          matches(item, {"true", "yes", "solved", "exists", "found", "possible", "success*"});
    }
  }
  const auto is_no_size = [](const StatedNumber& number) { return number.role != Role::size; };
  if (!has_latin_word && std::ranges::count_if(statement.numbers, is_no_size) == 1) {
    StatedNumber& only = *std::ranges::find_if(statement.numbers, is_no_size);
    if (only.role == Role::unknown) only.role = Role::bare;
  }
  statement.denies_in_words =
      has_any(line, {"no solution", "not exist", "n't exist", "unsat", "not possible", "impossible",
                     "no valid", "not found", "unsolvable", "cannot be", "no answer", "not find",
                     "no hay sol", "aucune sol", "pas de sol", "keine l", "not solve", "n't solve"});
  statement.denies =
      statement.denies_in_words || is_among(trimmed(line, " .!"), {"[]", "none", "false", "no", "null"});
  statement.affirms = statement.affirms && !statement.denies && !has_any(line, {"not ", "n't ", "no "});
  const bool may_state_total = std::ranges::any_of(
      statement.numbers, [](const StatedNumber& number) { return number.role <= Role::unknown; });
  statement.is_aside = (made_of(line, " \t[](){},-=*") && line != "*") || is_prompt(line) ||
                       (has_effort && !may_state_total && !statement.affirms);
  return statement;
}

bool reports_crash(std::string_view line) {
  std::string_view rest = line;
  const std::string_view name = take_word(rest, ": ");
  // As in "IndexError: list index out of range", but not the word "error" by itself.
  const bool names_error = (name.ends_with("error") || name.ends_with("exception")) &&
                           !is_among(name, {"error", "exception"}) && (rest.empty() || rest[0] == ':');
  return names_error || has_any(line, {"exception in thread", "segmentation fault", "core dumped",
                                       "terminate called", "stack smashing", "stack overflow", "panicked at",
                                       "*** exception", "unhandled exception", "addresssanitizer",
                                       "keyboardinterrupt", "traceback (most recent call last)"});
}

}  // namespace queens::homework
