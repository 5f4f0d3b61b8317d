// Reading a whole text for a verb: all of its boards or the last, and JSON Lines a record at a time.
#pragma once

#include <iosfwd>

#include "notation/reader.hpp"

namespace queens::notation {

/// A line of JSON Lines.
struct Record {
  int line = 0;
  std::string fields;  ///< The object as it was written, or a JSON string of a line that is no object.
};

struct Reception {
  /// The record is null for a board that is in none.
  std::function<void(Board, Spelling, const Record*)> on_board;
  /// If this is set, each record of JSON Lines is a text of its own, and an error in one is not the end.
  std::function<void(const Record&, const std::string& error)> on_bad_record = {};
  /// Hand over only the last board of a text. What cannot be read before it is then no error.
  bool last_only = false;
  bool judges = false;  ///< See Purpose.
};

/// Returns the remarks. Throws InputError.
std::vector<std::string> read_text(std::istream& input, const ReadOptions& options,
                                   const Reception& reception);

}  // namespace queens::notation
