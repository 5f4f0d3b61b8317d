// Whatever is written stays within what can be read, and reading stays under a gigabyte of memory.
#pragma once

#include <cstddef>

namespace queens::notation {

/// Of a line, a bracket or a JSON object. A plain list is streamed and has no such limit.
inline constexpr std::size_t max_text_bytes = std::size_t{32} << 20;
/// Of one board: its lines, or the squares that it names.
inline constexpr std::size_t max_rows = 2'000'000;
/// Of a line that is no plain list.
inline constexpr std::size_t max_tokens = 5'000'000;
/// Of lines that cannot be read, where reading goes on after them.
inline constexpr std::size_t max_refusals = 100'000;
inline constexpr std::size_t most_remarks = 10;
inline constexpr int max_nesting = 16;
inline constexpr std::size_t max_json_squares = 1'000'000;

inline constexpr int max_drawn_size = 1000;
inline constexpr int max_chess_size = 26;
inline constexpr int max_dimacs_size = 200;

}  // namespace queens::notation
