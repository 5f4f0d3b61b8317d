// The words that people put round their boards.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "notation/tokens.hpp"

namespace queens::notation {

/// Removes "n = 8", "size: 8" or "8 x 8" from the front, and returns the digits.
std::string_view take_size(std::string_view& text);

/// Removes "solution 1:", "q =", "1." or "1)" from the front.
bool take_label(std::string_view& text);

/// The numbers in "the queen of row 1 is in column 5", "row 1: 5" or "1 -> 5".
std::optional<Row> as_spelled_pair(std::string_view text);

/// The pairs in "0: 1, 1: 3" or "0=1, 1=3"; none if the text holds anything else.
std::vector<Row> as_dictionary(std::string_view text);

/// Whether there are enough whole numbers for a board. Dates and decimals do not count.
bool is_full_of_numbers(std::string_view text);

/// What a title says about the pairs below it.
enum class Heading { none, row_then_column, column_then_row };
Heading heading_of(std::string_view title);

/// A line of a frame, such as +---+---+.
bool is_rule(std::string_view text);

/// Whether words that stand before cells with no colon, as in "solution 1 3 0 2", can be taken for a label.
bool starts_with_label(std::string_view text, const Row& row);

/// After a label, a number or two is a statistic, but 15863724 is a board.
bool is_worth_a_label(const Row& row);

/// A title is skipped, so a row with a slip in it must not pass for one.
bool looks_like_data(const Tokens& tokens);

}  // namespace queens::notation
