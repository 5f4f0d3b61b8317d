#include "counting/count_words.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <cmath>
#include <utility>

#include "board/geometry.hpp"
#include "common/values.hpp"
#include "count/published.hpp"

namespace queens::app {

std::string percentage(double fraction) {
  if (fraction > 0 && fraction < 0.001)
    return fmt::format("{:.{}f}%", 100 * fraction, static_cast<int>(-std::log10(fraction)));
  return fmt::format("{:g}%", std::floor(1000 * fraction) / 10);
}

std::string describe_squares(const std::vector<Square>& squares) {
  std::string text;
  for (const auto [row, column] : squares)
    text += fmt::format("{}{},{}", text.empty() ? "" : " ", row, column);
  return text;
}

std::string describe_confirmed(const store::Evidence& evidence, const counting::Tally& whole) {
  if (evidence.confirmed.batches == 0) return "nothing yet";
  const counting::Tally confirmed{whole.batches, whole.cost, evidence.confirmed.batches,
                                  evidence.confirmed.cost};
  std::string text =
      fmt::format("{}, {} of the work", batches(confirmed.batches_done), percentage(confirmed.fraction()));
  char separator = ':';
  for (const auto& [share, means] : {std::pair{evidence.by_plain_audit, "a plain audit"},
                                     {evidence.by_fast_audit, "a fast audit"},
                                     {evidence.by_merge, "a second count that was merged"},
                                     {evidence.by_late_answer, "a rank's late answer"}}) {
    if (share.batches > 0)
      text += fmt::format("{} {} by {}", std::exchange(separator, ','), share.batches, means);
  }
  return text;
}

std::string describe_machine(const counting::Origin& origin) {
  const std::string host = origin.host.empty() ? "an unrecorded machine" : on_one_line(origin.host);
  return origin.rank ? fmt::format("{}, rank {}", host, *origin.rank) : host;
}

std::string describe_program(const counting::Origin& origin) {
  return on_one_line(fmt::format("version {}{}{}, {}", origin.version,
                                 origin.commit.empty() ? "" : ", commit ", origin.commit, origin.target));
}

std::string describe_moment(std::int64_t milliseconds_since_1970) {
  namespace time = std::chrono;
  const time::sys_seconds moment{
      time::seconds(std::clamp<std::int64_t>(milliseconds_since_1970 / 1000, 0, 1LL << 37))};
  const time::sys_days day = time::floor<time::days>(moment);
  const time::year_month_day date(day);
  const time::hh_mm_ss clock(moment - day);
  return fmt::format("{}-{:02}-{:02} {:02}:{:02}:{:02} UTC", static_cast<int>(date.year()),
                     static_cast<unsigned>(date.month()), static_cast<unsigned>(date.day()),
                     clock.hours().count(), clock.minutes().count(), clock.seconds().count());
}

std::string shell_word(std::string_view text) {
  constexpr std::string_view harmless =
      "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_./,+:@";
  if (!text.empty() && text.find_first_not_of(harmless) == std::string_view::npos) return std::string(text);
  std::string word = "'";
  for (const char letter : on_one_line(text))
    word += letter == '\'' ? std::string("'\\''") : std::string(1, letter);
  return word + "'";
}

Comparison compare_with_published(const Board& problem, BigCount all) {
  const auto published = is_empty(problem) ? counting::published_count(problem.size) : std::nullopt;
  if (!published) return {std::nullopt, "has no published value to compare with"};
  if (all == *published) return {true, "agrees with the published value"};
  return {false, fmt::format("DIFFERS from the published value, {}", published->to_string())};
}

}  // namespace queens::app
