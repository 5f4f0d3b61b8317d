// Any bytes must give boards or a one-line InputError, and every board must survive being written and read.
#include <cstdint>
#include <cstdlib>
#include <string_view>

#include "notation/reader.hpp"
#include "notation/writers.hpp"

namespace {

using namespace queens;

void require(bool holds) {
  if (!holds) std::abort();
}

void require_round_trip(const Board& board, Format format) {
  const int largest = format == Format::dimacs ? 5 : 40;
  if (board.size > largest || notation::misfit(board, format)) return;
  try {
    require(read_boards(to_text(board, format), {.base = 0}).boards == std::vector{board});
  } catch (const InputError&) {
    std::abort();
  }
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string_view text(reinterpret_cast<const char*>(data), size);
  // The length picks the options, so that sample files serve as seeds just as they are.
  ReadOptions options{.transpose = size % 3 == 0};
  if (size % 5 == 0) options.base = static_cast<int>(size % 2);
  if (size % 7 == 0) options.size = 8;
  if (size % 11 == 0) options.diagonals = 1;
  if (size % 13 == 0) options.from = static_cast<Notation>(size % notation::notation_names.size());
  try {
    const Reading reading = read_boards(text, options);
    require(!reading.boards.empty());
    require_round_trip(reading.boards.front(), static_cast<Format>(size % notation::format_names.size()));
  } catch (const InputError& error) {
    require(std::string_view(error.what()).find('\n') == std::string_view::npos);
  }

  // As `check` and `mark` read it.
  try {
    const notation::Purpose purpose{true, size % 2 == 0 ? std::optional(6) : std::nullopt};
    notation::Reader(options, [](const Board& board) { require(board.size > 0); }, purpose).read(text);
  } catch (const InputError& error) {
    require(std::string_view(error.what()).find('\n') == std::string_view::npos);
  }
  return 0;
}
