// Killing saved counts, for the tests of one machine and of a cluster.
#pragma once

#include <sys/types.h>

#include <functional>
#include <string>

#include "support/shell.hpp"

namespace queens::test {

/// Waits up to five minutes.
bool eventually(const std::function<bool()>& condition);

/// One command that runs beside the test, in the shell's folder, with its output in the files `out` and
/// `err`.
class Background {
 public:
  Background(const Shell& shell, const std::string& command);
  ~Background();
  Background(const Background&) = delete;
  Background& operator=(const Background&) = delete;

  void signal(int number) const;
  bool has_ended();
  /// The exit status, as a shell would give it; -1 if the command does not end in that time.
  int wait();

 private:
  pid_t process_;
  int status_ = -1;
};

/// The smallest empty board that the cost model gives at least this long.
int size_that_takes(double seconds);

/// How many batches the file holds; 0 if it is not there yet.
std::uint64_t batches_in(const std::filesystem::path& file);

struct Drill {
  std::string program;  ///< What comes before "count".
  /// Whether the random wait for the kill may begin.
  std::function<bool()> is_under_way = [] { return true; };
  std::function<void(const Background&, int kills_so_far)> kill;
};

/// Kills an unfinished count at 50 random moments, resuming it each time. No saved batch may ever change or
/// go, and the total must be exact.
void kill_fifty_times(const Shell& shell, const Drill& drill);

}  // namespace queens::test
