// Runs the built programs as a user would: from a POSIX shell.
#pragma once

#include <gtest/gtest.h>

#include <filesystem>
#include <string>

namespace queens::test {

struct Outcome {
  int status = 0;
  std::string out;
  std::string err;
};

/// A shell in a scratch folder of its own, with the built programs first on its PATH.
class Shell {
 public:
  Shell();
  ~Shell();
  Shell(const Shell&) = delete;
  Shell& operator=(const Shell&) = delete;

  Outcome run(const std::string& command, const std::string& input = "") const;

  std::filesystem::path path(const std::string& name) const { return root_ / "work" / name; }
  void write(const std::string& name, const std::string& content) const;
  std::string read(const std::string& name) const;

 private:
  std::filesystem::path root_;
};

/// Runs one command in a fresh shell.
Outcome run(const std::string& command, const std::string& input = "");

/// Whether the command printed nothing but one line on standard error that contains `cause`.
::testing::AssertionResult refused(const Outcome& outcome, const std::string& cause, int status = 2);

}  // namespace queens::test
