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
