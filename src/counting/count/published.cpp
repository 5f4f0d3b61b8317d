#include "count/published.hpp"

#include <array>

namespace queens::counting {

std::optional<BigCount> published_count(int size) {
  // OEIS A000170, from n = 1. The value for 29 has been computed only once, by pnqueens.
  static constexpr std::array counts{
      "1",
      "0",
      "0",
      "2",
      "10",
      "4",
      "40",
      "92",
      "352",
      "724",
      "2680",
      "14200",
      "73712",
      "365596",
      "2279184",
      "14772512",
      "95815104",
      "666090624",
      "4968057848",
      "39029188884",
      "314666222712",
      "2691008701644",
      "24233937684440",
      "227514171973736",
      "2207893435808352",
      "22317699616364044",
      "234907967154122528",
      "2564269152506723832",
      "28898919943828158328",
  };
  if (size < 1 || size > std::ssize(counts)) return std::nullopt;
  return BigCount::parse(counts[size - 1]);
}

std::string_view published_source(int size) {
  if (size <= 27) return "OEIS A000170, https://oeis.org/A000170";
  if (size == 28) {
    return "ColorSplit, https://github.com/SergeyChere/colorsplit-nqueens, and independently pnqueens, "
           "https://github.com/peterallenwebb/pnqueens";
  }
  return "pnqueens, https://github.com/peterallenwebb/pnqueens, which no other program had confirmed";
}

}  // namespace queens::counting
