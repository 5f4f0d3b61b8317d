#include <fmt/format.h>

#include <ios>
#include <istream>

#include "notation/decode.hpp"
#include "notation/limits.hpp"
#include "notation/notations.hpp"

namespace queens {
namespace {

using namespace notation;

/// Below this the general reader is quick enough, and more forgiving.
constexpr std::size_t long_text_bytes = 1 << 18;

/// `rest` is the stream that `bytes` came from, if it has more.
void read_text(std::string_view bytes, std::istream* rest, Reader& reader) {
  if (bytes.size() > long_text_bytes && starts_plain_lists(bytes))
    return read_long_lists(bytes, rest, reader);
  if (bytes.size() > max_text_bytes) {
    throw InputError(fmt::format("the text is longer than {} MiB; only plain lists, one a line, may be",
                                 max_text_bytes >> 20));
  }
  const std::string text = decode(bytes);
  if (read_json(text, reader) || read_param(text, reader)) return;
  if (is_svg_or_dimacs(text)) {
    throw InputError("no board found; DIMACS and SVG can only be read back if this program wrote them");
  }
  read_lines(text, reader);
}

}  // namespace

bool notation::is_svg_or_dimacs(std::string_view text) {
  return text.starts_with("p cnf ") || text.find("\np cnf ") != std::string_view::npos ||
         text.find("<svg") != std::string_view::npos;
}

void notation::read_stream(std::istream& input, Reader& reader) {
  std::string bytes;
  for (std::string chunk(1 << 16, '\0'); input.good() && bytes.size() <= max_text_bytes;) {
    input.read(chunk.data(), std::ssize(chunk));
    bytes.append(chunk, 0, input.gcount());
  }
  if (!input.bad()) read_text(bytes, &input, reader);
  if (input.bad()) throw std::ios_base::failure("the input cannot be read");
}

Reading read_boards(std::string_view text, const ReadOptions& options) {
  Reading reading;
  const std::function<void(Board)> keep = [&](Board board) { reading.boards.push_back(std::move(board)); };
  Reader reader(options, keep);
  read_text(text, nullptr, reader);
  reading.remarks = reader.finish();
  return reading;
}

std::vector<std::string> read_boards(std::istream& input, const std::function<void(Board)>& on_board,
                                     const ReadOptions& options) {
  Reader reader(options, on_board);
  read_stream(input, reader);
  return reader.finish();
}

}  // namespace queens
