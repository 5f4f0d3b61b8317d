// Every number that tunes how a run is read and judged. None of them is a time, so a verdict does not depend
// on the machine or its load.
#pragma once

#include <cstddef>

namespace queens::homework::threshold {

// Reading an output.

/// No total or error is stated on a longer line, and a list of all solutions may fill one.
inline constexpr std::size_t longest_sentence = 400;
/// A table of sizes has columns such as size, total, unique, nodes and time. A line with more is a board.
inline constexpr std::size_t most_table_columns = 6;
/// A larger number after "n" is not a size that homework uses: "Ingrese n: 92" is a prompt and its answer.
inline constexpr int largest_likely_size = 32;

// Judging it.

/// All the attacks on a board of 32, and a fair sample on a larger one.
inline constexpr std::size_t attacks_examined = 500;
/// Fewer attacks may all be on one kind of line by chance.
inline constexpr std::size_t attacks_for_a_pattern = 5;
/// Wrong boards that are kept to be found again in the search. The first of them is the one that is shown.
inline constexpr std::size_t failures_kept = 10'000;
/// Showing a few solutions, or half, is a choice. Leaving out less than one in four looks like a slip.
inline constexpr std::size_t one_left_out_in = 4;
/// Totals up to here are counted in a few milliseconds. Larger ones are compared with the published ones.
inline constexpr int largest_counted = 13;

// Finding the board.

/// The commonest values that are written to a table are each tried as its queen.
inline constexpr std::size_t symbols_tried = 4;
/// Enough changes of a table to see which values it takes.
inline constexpr std::size_t samples_for_symbols = 3000;
/// A depth-first search places several queens in one step only now and then, as when a board is copied.
inline constexpr std::size_t moves_per_leap = 8;
/// A variable holds whole boards if it shows this many, and they are at least one position in four.
inline constexpr std::size_t fewest_whole_boards = 3;
inline constexpr std::size_t positions_per_whole_board = 4;
/// A size is declared, set, and at most set again. What changes more often is a counter.
inline constexpr std::ptrdiff_t most_changes_of_a_size = 3;
/// The total of a smaller board is 10 or less, which a program may print for other reasons.
inline constexpr int smallest_telling_size = 7;

// Diagnosing the search.

/// No search for four queens or more ends in fewer steps.
inline constexpr std::size_t fewest_steps_of_a_search = 100;
/// After its last solution, a search that wants more places at least this many queens.
inline constexpr std::ptrdiff_t placements_of_searching_on = 2;
/// A loop comes round within this many steps of a call's return, if it does so at all.
inline constexpr unsigned steps_to_loop_round = 100;
/// A call that returns within this many steps of its loop's head has tried no other square.
inline constexpr unsigned steps_to_leave_a_loop = 3;
/// A shorter recording cannot show that a program goes round in circles.
inline constexpr std::size_t fewest_steps_of_a_circle = 5000;
/// It does so if its variables are never new after the first quarter, or its board after the first twentieth.
inline constexpr std::size_t parts_without_new_state = 4;
inline constexpr std::size_t parts_without_new_position = 20;
/// The smallest board with a search worth the name, and the largest on which any search is quick.
inline constexpr int smallest_size_tried = 4;
inline constexpr int largest_size_tried = 8;

// Naming the cause.

/// The variable of the loop agrees with this many queens by design, and no other does by chance.
inline constexpr std::size_t placements_for_a_cursor = 40;
/// By then every line of a test has had its say: it is all of the search for six queens.
inline constexpr std::size_t attempts_studied = 1000;

}  // namespace queens::homework::threshold
