// In WebAssembly, JavaScript calls queens_call and hears of a job's progress as lines of standard output.
// Built natively, the same bridge answers a line for each line of standard input, so that a test can hold the
// two builds against each other.
#include <cstdio>

#include "web/bridge/bridge.hpp"

namespace {

queens::web::Bridge& bridge() {
  static queens::web::Bridge one([]([[maybe_unused]] const std::string& progress) {
#ifdef __EMSCRIPTEN__
    std::puts(progress.c_str());
#endif
  });
  return one;
}

}  // namespace

/// The answer stays until the next call.
extern "C" const char* queens_call(const char* message, const char* bytes, std::size_t length) {
  static std::string answer;
  answer = bridge().call(message, {bytes, length});
  return answer.c_str();
}

#ifndef __EMSCRIPTEN__
int main() {
  std::string line;
  for (int letter = std::getchar(); letter != EOF; letter = std::getchar()) {
    if (letter != '\n') {
      line += static_cast<char>(letter);
      continue;
    }
    std::puts(queens_call(line.c_str(), nullptr, 0));
    std::fflush(stdout);
    line.clear();
  }
}
#endif
