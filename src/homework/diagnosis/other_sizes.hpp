// A slip may do no harm at one size. So a program that is right, and is told its size, is also tried with
// others.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "recording/recording.hpp"

namespace queens::homework {

/// Asks for one run after another: `while (auto trial = sizes.next()) sizes.take(record(*trial));`
class OtherSizes {
 public:
  struct Trial {
    Program program;       ///< Its input, arguments or size differ from the first run's.
    bool in_full = false;  ///< Otherwise its output is enough, and one step need be recorded.
  };

  /// Begins with the recording of the run that the user asked for.
  explicit OtherSizes(std::string recording);

  std::optional<Trial> next() const;
  void take(std::string recording);

  /// The first recording with a mistake, or else the first of all. It notes the sizes that came out right.
  std::string result() const;

 private:
  std::string recording_;
  Program program_;
  int first_size_ = 0;
  std::vector<int> to_try_;  ///< From the back.
  std::vector<int> right_;
  bool gives_all_ = false;
  bool in_full_ = false;
};

}  // namespace queens::homework
