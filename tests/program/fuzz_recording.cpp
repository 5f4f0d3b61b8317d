// Any bytes must give a one-line InputError, or a recording that can be diagnosed and shown at any step.
#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <string_view>

#include "diagnosis/replay.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  namespace homework = queens::homework;
  const auto is_one_line = [](std::string_view text) {
    return !text.empty() && text.find('\n') == std::string_view::npos;
  };
  std::optional<homework::Replay> opened;
  try {
    opened.emplace(homework::read_recording({reinterpret_cast<const char*>(data), size}));
  } catch (const queens::InputError& error) {
    if (!is_one_line(error.what())) std::abort();
    return 0;
  }
  const homework::Replay& replay = *opened;
  const homework::Index last = replay.last_step();
  for (const homework::Index step : {0U, last / 3, last / 2, last - 1, last, replay.diagnosis().step}) {
    const homework::Moment moment = replay.at(step);
    if (!is_one_line(moment.sentence)) std::abort();
    for (const auto [row, column] : moment.queens) {
      if (std::min(row, column) < 0 || std::max(row, column) >= replay.search().size) std::abort();
    }
  }
  return 0;
}
