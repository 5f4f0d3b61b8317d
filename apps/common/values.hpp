// Reading the values of options, and quoting them back in errors.
#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "common/command.hpp"

namespace queens::app {

/// Throws InputError, as in "--threads must be a whole number from 1 to 4096, not 'abc'".
std::uint64_t parse_whole_number(std::string_view what, std::string_view text, std::uint64_t least,
                                 std::uint64_t most);

/// An option without a value. `target` must outlive it.
Option flag(std::string name, std::string help, bool& target);

template <class Integer>
void store_number(Integer& target, std::uint64_t value) {
  target = static_cast<Integer>(value);
}
template <class Integer>
void store_number(std::optional<Integer>& target, std::uint64_t value) {
  target = static_cast<Integer>(value);
}

/// An option that takes a whole number in a range. `target`, an integer or an optional one, must outlive it.
template <class Target>
Option number_option(const std::string& name, std::string value_name, std::string help, Target& target,
                     std::uint64_t least, std::uint64_t most) {
  return {name, std::move(value_name), std::move(help), [=, &target](const std::string& text) {
            store_number(target, parse_whole_number(name, text, least, most));
          }};
}

/// --time-limit. `target` must outlive it.
Option time_limit_option(std::optional<std::chrono::duration<double>>& target);

struct SizeRange {
  int first = 0;
  int last = 0;
};

/// Lets the positional one of these options be A..B too. `target` must outlive them.
void accept_size_range(std::vector<Option>& options, int max_size, std::optional<SizeRange>& target);

/// The text in single quotes, cut short if it is long.
std::string in_quotes(std::string_view text);

/// The text with each control character replaced by a space.
std::string on_one_line(std::string_view text);

}  // namespace queens::app
