// Results go to standard output; remarks go to standard error.
#pragma once

#include <exception>
#include <string>
#include <string_view>

#include "words/phrases.hpp"

namespace queens::app {

/// The reader of standard output has gone, which ends the program quietly.
class ClosedPipe : public std::exception {};

/// Fills the place of each standard stream that is closed, so that no file can take it. Using such a stream
/// still fails. run_program does this; a program that opens anything earlier calls it first.
void reserve_standard_streams();

/// These three throw ClosedPipe, or std::system_error if the output cannot be written.
void print(std::string_view text);
void print_line(std::string_view line);
void flush_output();

/// One line on standard error, after whatever has been printed so far.
void remark(std::string_view line);

/// A line on the terminal that is redrawn in place, and erased before anything else is written there. It is
/// not drawn amid output that is still coming. See working.hpp.
void draw_status(std::string_view line);
void erase_status();

bool input_is_terminal();
bool output_is_terminal();
bool remarks_are_on_terminal();
/// The width of the terminal that shows remarks, or 80 if it is not known.
int remark_columns();
/// False if the user has set NO_COLOR, or the terminal is a dumb one.
bool colour_is_welcome();

}  // namespace queens::app
