#pragma once

#include <atomic>
#include <future>
#include <string>
#include <vector>

#include "diagnosis/diagnosis.hpp"
#include "support/samples.hpp"
#include "toolchain/run.hpp"

namespace queens::homework {

/// Generous, so that a loaded machine records as much as an idle one.
inline const toolchain::Options patiently{.limits = {.seconds = 300}};

inline Program sample(const std::string& name, const std::string& input = "") {
  Program program = toolchain::load_program(test::samples + name);
  program.input = input;
  return program;
}

inline Program python(const std::string& source) { return {Language::python, {{"test.py", source}}}; }

inline Recording recorded(const Program& program, const toolchain::Options& options = patiently) {
  return read_recording(toolchain::record(program, options));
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

}  // namespace queens::homework
