#pragma once

#include <atomic>
#include <future>
#include <string>
#include <vector>

#include "program/diagnosis.hpp"
#include "run/run.hpp"
#include "support/samples.hpp"

namespace queens::program {

/// Generous, so that a loaded machine records as much as an idle one.
inline const run::Options patiently{.limits = {.seconds = 300}};

inline Program sample(const std::string& name, const std::string& input = "") {
  Program program = run::load_program(test::samples + name);
  program.input = input;
  return program;
}

inline Program python(const std::string& source) { return {Language::python, "test.py", source}; }

inline Recording recorded(const Program& program, const run::Options& options = patiently) {
  return read_recording(run::record(program, options));
}

/// Most of the time goes to compilers, which use one core each.
template <class Items, class Test>
void in_parallel(const Items& items, Test test) {
  std::atomic<std::size_t> next = 0;
  const auto work = [&] {
    for (std::size_t index = next++; index < items.size(); index = next++) test(items[index]);
  };
  std::vector<std::future<void>> helpers(3);
  for (auto& helper : helpers) helper = std::async(std::launch::async, work);
  for (auto& helper : helpers) helper.get();
}

}  // namespace queens::program
