// One run of a user's program, step by step. docs/debugging.md describes the file.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "queens/board.hpp"
#include "recording/source/program.hpp"

namespace queens::homework {

inline constexpr int recording_version = 2;
inline constexpr std::size_t max_recording_bytes = 128 << 20;
inline constexpr std::uint32_t max_steps = 10'000'000;

struct Ending {
  enum class Kind {
    exited,
    crashed,
    not_built,
    no_main,
    out_of_time,
    out_of_memory,
    too_much_output,
    stopped,
    lacking,    ///< Our side lacks something, which the message names in a whole sentence.
    undefined,  ///< It did what its language forbids. The message is a clause that follows "Line 7 ".
  };
  Kind kind = Kind::exited;
  int line = 0;  ///< From 1; 0 if unknown.
  std::string message = {};
};

/// From the compiler, about something that may be a mistake.
struct Warning {
  int line = 0;
  std::string message;
};

/// The call that we made to a program with no main.
struct Called {
  std::string function;
  int size = 0;  ///< 0 if it takes none.
  /// In the output, what it returned begins at this byte, after what it printed.
  std::size_t answer_start = 0;
  /// What a second call returned, written as in the output, if that differs from the first.
  std::optional<std::string> second_answer = {};
};

using Index = std::uint32_t;
inline constexpr Index none = UINT32_MAX;

/// A call begins, a line is about to run, or a call returns.
struct Step {
  enum class Kind : std::uint8_t { call, line, leave };
  Kind kind = Kind::line;
  int line = 0;
  Index frame = 0;
  Index printed = 0;  ///< The bytes of output so far.
};

/// One call of a function. Frame 0 holds the globals, and is every first call's parent.
struct Frame {
  Index function = none;  ///< Among the names.
  Index parent = none;
  Index called = 0;       ///< A step.
  Index returned = none;  ///< A step.
  Index result = none;    ///< Among the values.
};

/// From this step on, the variable has this value; `none` if it has gone out of scope.
struct Change {
  Index step = 0;
  Index frame = 0;
  Index name = 0;
  Index value = none;
};

struct Recording {
  Program program;
  std::string board;  ///< The variable that the user named as the board, if any.
  Board problem{0};   ///< With the pins and blocks that the user stated. Of size 0 if there are none.
  std::vector<int> right_for;  ///< The sizes at which other runs of the program, or this one, were right.
  std::string output;
  Ending ending;
  std::vector<Warning> warnings;
  std::optional<Called> called;
  bool whole = true;            ///< False if the program ran on after the last recorded step.
  Index input_ended = none;     ///< The step at which it asked for more input than there was.
  Index prompt_end = 0;         ///< The bytes of output before it first read its input.
  bool draws_lots = false;      ///< It asked for a random number, or the recording is too old to tell.
  bool draws_pictures = false;  ///< It loaded a library for that.
  std::vector<Step> steps;
  std::vector<Frame> frames;
  std::vector<Change> changes;      ///< In order of time.
  std::vector<std::string> names;   ///< Of functions and variables.
  std::vector<std::string> values;  ///< JSON, each once. See value.hpp.

  /// The frame whose code ran between the step before and this one, and so made this step's changes.
  Index acting_frame(Index step) const;
  /// The line of that code.
  int acting_line(Index step) const;
};

/// Whether the text begins as a recording of any version does.
bool is_recording(std::string_view text);

/// Runs nothing. Throws InputError, naming the line, if the text is damaged, cut short or of a later version.
Recording read_recording(std::string_view text);

/// The file for a recorder's events. An ending among the events overrules `ending`, which is what was seen
/// from outside. Bytes that are not UTF-8 are replaced.
std::string write_recording(const Program& program, std::string_view events, std::string_view output,
                            const Ending& ending, const std::vector<Warning>& warnings = {});

/// The same recording, with that JSON for this key of its heading.
std::string with_heading(std::string text, std::string_view key, std::string_view json);

}  // namespace queens::homework
