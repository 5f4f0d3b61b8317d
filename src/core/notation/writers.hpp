#pragma once

#include <array>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "queens/notation.hpp"

namespace queens::notation {

/// In the order of Format.
inline constexpr std::array<std::string_view, 8> format_names = {"list", "grid", "dots", "chess",
                                                                 "fen",  "json", "svg",  "dimacs"};

/// In the order of Notation.
inline constexpr std::array<std::string_view, 9> notation_names = {"list",  "pairs", "grid", "chess", "fen",
                                                                   "param", "json",  "svg",  "dimacs"};

/// One line, without its end. The pictures and the clauses carry it too, which is how they are read back.
std::string json_form(const Board& board);

/// Its labels are those of chess, unless they are from zero.
std::string svg_picture(const Board& board, bool labels_from_zero = false);

/// Why the format cannot hold the board, if it cannot. The board must be normalised.
std::optional<std::string> misfit(const Board& board, Format format);

/// `write_board`, a piece at a time.
void write_text(Board board, Format format, const std::function<void(std::string_view)>& write);

/// The list format, a piece at a time, without making a Board. A negative column is an empty row.
void write_list(std::span<const int> columns, const std::function<void(std::string_view)>& write,
                char ending = '\n');

}  // namespace queens::notation
