// How long a diagnosis takes, beside building and running the same program unrecorded; and how long it takes
// to show any one step of a million, beside reading the recording.
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <cstdio>

#include "board/random.hpp"
#include "diagnosis/replay.hpp"
#include "toolchain/run.hpp"

namespace {

using namespace queens;

template <class Work>
double seconds_for(Work work) {
  const auto start = std::chrono::steady_clock::now();
  work();
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

template <class Work>
double median_of_three(Work work) {
  std::array times = {seconds_for(work), seconds_for(work), seconds_for(work)};
  std::ranges::sort(times);
  return times[1];
}

homework::Program sample(const std::string& name, const std::string& old = "", const std::string& with = "") {
  homework::Program program = toolchain::load_program(QUEENS_SAMPLES + name);
  program.sources[0].text.replace(program.sources[0].text.find(old), old.size(), with);
  return program;
}

bool time_diagnosis(const homework::Program& program) {
  homework::Diagnosis diagnosis;
  const double plain = median_of_three([&] { toolchain::run_plainly(program); });
  const double whole =
      median_of_three([&] { diagnosis = diagnose(homework::read_recording(toolchain::record(program))); });
  fmt::print("{:<7} {:.2f} s, {:.1f} times an unrecorded run\n", name_of(program.language), whole,
             whole / plain);
  return diagnosis.verdict == homework::Verdict::correct && diagnosis.search.size == 8 &&
         diagnosis.solutions_reached == 1;
}

void time_scrubbing() {
  const std::string text =
      toolchain::record(sample("programs/cpp10.cpp", "0, 7", "0, 9"), {.limits = {.seconds = 100}});
  std::optional<homework::Replay> replay;
  const double opening = seconds_for([&] { replay.emplace(homework::read_recording(text)); });
  Random random(1);
  double slowest = 0;
  for (int jump = 0; jump < 1000; ++jump) {
    slowest = std::max(slowest, seconds_for([&] { replay->at(random.below(replay->last_step())); }));
  }
  fmt::print(
      "{} steps, {} MB: opened in {:.2f} s; the slowest of 1000 jumps took {:.2f} ms, 1/{:.0f} of that\n",
      replay->last_step(), text.size() >> 20, opening, slowest * 1000, opening / slowest);
}

}  // namespace

int main() try {
  fmt::print("Eight queens to the first solution, building included:\n");
  const std::vector programs = {sample("programs/py01.py"), sample("programs/cpp07.cpp", "row++", "row + 1"),
                                sample("styles/Liang.java")};
  if (!std::ranges::all_of(programs, time_diagnosis)) throw std::runtime_error("that diagnosis was wrong");
  time_scrubbing();
} catch (const std::exception& error) {
  std::fputs(error.what(), stderr);
  return 1;
}
