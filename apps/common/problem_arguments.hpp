// The arguments with which every verb is told its problem.
#pragma once

#include <string>
#include <vector>

#include "common/command.hpp"
#include "queens/board.hpp"

namespace queens::app {

class ProblemArguments {
 public:
  /// The options write to this object, which must outlive them.
  std::vector<Option> options();

  /// The one board that the arguments describe. Throws InputError if it is larger than `max_size`.
  Board board(int max_size) const;

 private:
  std::string source_ = "8";
  std::vector<std::string> queens_;
  std::vector<std::string> blocked_;
};

}  // namespace queens::app
