// Any bytes must get a judgement in one line, whatever was asked.
#include <array>
#include <cstdint>
#include <cstdlib>
#include <map>

#include "judge/judge.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  namespace homework = queens::homework;
  // The length picks the task, so that sample files serve as seeds just as they are.
  static std::map<int, homework::Task> tasks;
  const int queens = std::array{1, 3, 4, 6, 6, 8, 8}[size % 7];
  if (!tasks.contains(queens)) tasks[queens] = homework::with_known_totals({{queens}});
  homework::Task task = tasks[queens];
  task.expect = static_cast<homework::Expect>(size % (homework::expect_names.size() + 1));
  const homework::Judgement judgement = judge(task, {reinterpret_cast<const char*>(data), size});
  if (judgement.reason.empty() || judgement.reason.find('\n') != std::string::npos) std::abort();
  return 0;
}
