#include "common/values.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>

#include "queens/board.hpp"

namespace queens::app {

std::uint64_t parse_whole_number(std::string_view what, std::string_view text, std::uint64_t least,
                                 std::uint64_t most) {
  std::uint64_t value = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
  if (error == std::errc{} && end == text.data() + text.size() && value >= least && value <= most)
    return value;
  throw InputError(
      fmt::format("{} must be a whole number from {} to {}, not {}", what, least, most, in_quotes(text)));
}

Option flag(std::string name, std::string help, bool& target) {
  return {std::move(name), "", std::move(help), [&target](const std::string&) { target = true; }};
}

Option time_limit_option(std::optional<std::chrono::duration<double>>& target) {
  return {"--time-limit", "SECONDS", "Give up after this long, with status 3",
          [&target](const std::string& text) {
            double seconds = 0;
            const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), seconds);
            if (error != std::errc() || end != text.data() + text.size() || !(seconds > 0) || seconds >= 1e12)
              throw InputError("--time-limit must be a number of seconds above 0, not " + in_quotes(text));
            target.emplace(seconds);
          }};
}

void accept_size_range(std::vector<Option>& options, int max_size, std::optional<SizeRange>& target) {
  Option& problem = *std::ranges::find_if(options, &Option::is_positional);
  problem.help += "; or a range of sizes, such as 4..12";
  problem.accept = [&target, max_size, accept = problem.accept](const std::string& text) {
    const std::size_t dots = text.find("..");
    if (dots == 0 || dots == std::string::npos || dots + 2 == text.size() ||
        text.find_first_not_of("0123456789") != dots || text.find_last_not_of("0123456789") != dots + 1) {
      return accept(text);
    }
    const std::uint64_t first = parse_whole_number("the first size", text.substr(0, dots), 1, max_size);
    const std::uint64_t last = parse_whole_number("the last size", text.substr(dots + 2), first, max_size);
    target = {static_cast<int>(first), static_cast<int>(last)};
  };
}

std::string in_quotes(std::string_view text) {
  std::size_t length = 200;
  if (text.size() <= length) return fmt::format("'{}'", text);
  while (length > 0 && (text[length] & 0xC0) == 0x80) --length;  // Never cut inside a UTF-8 character.
  return fmt::format("'{}...'", text.substr(0, length));
}

std::string on_one_line(std::string_view text) {
  std::string line(text);
  std::ranges::replace_if(line, [](unsigned char byte) { return byte < ' ' || byte == 0x7F; }, ' ');
  return line;
}

}  // namespace queens::app
