// Small tools for lower-case ASCII text. Unlike <cctype>, they ignore the locale.
#pragma once

#include <algorithm>
#include <string_view>

namespace queens::notation {

constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }
constexpr bool is_letter(char c) { return c >= 'a' && c <= 'z'; }
constexpr char to_lower(char c) { return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c; }
constexpr bool is_one_of(char c, std::string_view set) { return std::ranges::find(set, c) != set.end(); }

constexpr bool is_number(std::string_view text) {
  return !text.empty() && std::ranges::all_of(text, is_digit);
}
constexpr bool made_of(std::string_view text, std::string_view set) {
  return std::ranges::all_of(text, [set](char c) { return is_one_of(c, set); });
}

/// Stands for every number that is larger, which no board has a use for.
inline constexpr int huge_number = 999'999'999;

constexpr int append_digit(int number, char digit) {
  return number > huge_number / 10 ? huge_number : 10 * number + (digit - '0');
}

constexpr int to_number(std::string_view digits) {
  int number = 0;
  for (const char digit : digits) number = append_digit(number, digit);
  return number;
}

constexpr std::string_view take(std::string_view& text, std::size_t length) {
  const std::string_view taken = text.substr(0, length);
  text.remove_prefix(taken.size());
  return taken;
}

/// Removes and returns the characters at the front for which `holds` is true.
template <class Predicate>
constexpr std::string_view take_while(std::string_view& text, Predicate holds) {
  return take(text, std::ranges::find_if_not(text, holds) - text.begin());
}

constexpr std::string_view trimmed(std::string_view text, std::string_view set = " \t\n") {
  text.remove_prefix(std::min(text.find_first_not_of(set), text.size()));
  return text.substr(0, text.find_last_not_of(set) + 1);
}

constexpr bool is_among(std::string_view word, std::initializer_list<std::string_view> words) {
  return std::ranges::find(words, word) != words.end();
}

constexpr void skip(std::string_view& text, std::string_view set) {
  take_while(text, [set](char c) { return is_one_of(c, set); });
}

constexpr bool consume(std::string_view& text, std::string_view prefix) {
  if (!text.starts_with(prefix)) return false;
  text.remove_prefix(prefix.size());
  return true;
}

/// Removes and returns the next run of characters that are not separators; empty at the end.
constexpr std::string_view take_word(std::string_view& text, std::string_view separators) {
  skip(text, separators);
  return take_while(text, [separators](char c) { return !is_one_of(c, separators); });
}

constexpr int count_line_ends(std::string_view text) {
  return static_cast<int>(std::ranges::count(text, '\n'));
}

}  // namespace queens::notation
