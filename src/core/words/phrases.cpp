#include "words/phrases.hpp"

#include <fmt/format.h>

#include <array>
#include <cctype>

namespace queens {

std::string capitalised(std::string text) {
  if (!text.empty()) text[0] = static_cast<char>(std::toupper(static_cast<unsigned char>(text[0])));
  return text;
}

std::string with_commas(std::string digits) {
  for (auto end = digits.size(); end > 3; end -= 3) digits.insert(end - 3, 1, ',');
  return digits;
}

std::string with_decimals(double value, int places) { return fmt::format("{:.{}f}", value, places); }

std::string as_percent(double share) {
  if (share > 0 && share < 0.0005) return "<0.1%";
  if (share < 1 && share >= 0.9995) return ">99.9%";
  return with_decimals(100 * share, share == 0 || share == 1 ? 0 : 1) + "%";
}

std::string noun_for(std::uint64_t number, std::string_view noun, std::string_view plural) {
  if (number == 1) return std::string(noun);
  return plural.empty() ? std::string(noun) + "s" : std::string(plural);
}

std::string quantity(std::uint64_t number, std::string_view noun, std::string_view plural) {
  return std::to_string(number) + " " + noun_for(number, noun, plural);
}

std::string counted(std::uint64_t number, std::string_view noun, std::string_view plural) {
  return with_commas(number) + " " + noun_for(number, noun, plural);
}

std::string describe_duration(double seconds) {
  struct Unit {
    double seconds;
    std::string_view name;
  };
  constexpr std::array<Unit, 4> units{{{31'557'600, "years"}, {86'400, "days"}, {3'600, "h"}, {60, "min"}}};
  const auto amount = [](double value, std::string_view name) {
    return fmt::format("{:.{}f} {}", value, value < 0.095 ? 3 : value < 9.95 ? 1 : 0, name);
  };
  for (const Unit& unit : units) {
    if (seconds >= 2 * unit.seconds) return amount(seconds / unit.seconds, unit.name);
  }
  return amount(seconds, "s");
}

}  // namespace queens
