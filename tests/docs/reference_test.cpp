// The reference that the program carries: --help, the manual page and completion.
#include <gmock/gmock.h>

#include <iterator>
#include <sstream>

#include "support/shell.hpp"

namespace queens::test {
namespace {

using ::testing::Contains;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;

// What bash offers for the last of these words.
std::vector<std::string> completions(const std::string& words) {
  std::istringstream lines(
      run("bash", "eval \"$(queens --generate bash)\"; COMP_WORDS=(" + words +
                      "); COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); _queens; echo ${COMPREPLY[@]}")
          .out);
  return {std::istream_iterator<std::string>(lines), {}};
}

TEST(Completion, KnowsVerbsOptionsAndChoices) {
  EXPECT_THAT(completions("queens cou"), ElementsAre("count"));
  EXPECT_THAT(completions("queens runs ''"), ElementsAre("status", "merge", "audit", "report", "recount"));
  EXPECT_THAT(completions("queens runs audit a.db --re"), ElementsAre("--redo"));
  EXPECT_THAT(completions("queens count 8 --"), Contains("--save"));
  EXPECT_THAT(completions("queens puzzle --difficulty ''"), ElementsAre("easy", "medium", "hard"));
  EXPECT_THAT(completions("queens count --threads ''"), IsEmpty());
}

TEST(Reference, EveryVerbHasExamplesAndItsPlaceInTheManual) {
  const std::string manual = run("queens --generate manual | sed 's/\\\\-/-/g'").out;
  std::vector<std::string> paths = {"queens"};
  for (std::size_t index = 0; index < paths.size(); ++index) {
    const std::string path = paths[index];
    EXPECT_THAT(run(path + " --help").out, HasSubstr("Examples:\n  ")) << path;
    EXPECT_THAT(manual, HasSubstr(path));
    for (const std::string& verb : completions(path + " ''")) paths.push_back((path + " ").append(verb));
    for (const std::string& option : completions(path + " --")) {
      EXPECT_TRUE(option == "--help" || manual.find(option) != std::string::npos) << option;
    }
  }
  EXPECT_THAT(paths, Contains("queens runs merge"));
}

}  // namespace
}  // namespace queens::test
