// Sample boards and CSPLib's instances, if they are in a folder `shared` beside the checkout.
#include <gmock/gmock.h>

#include <fstream>
#include <map>
#include <sstream>

#include "support/shell.hpp"

namespace queens::test {
namespace {

using testing::HasSubstr;

const std::string shared = QUEENS_SOURCE_DIR "/../shared/";

/// Without the heading. These tables have no quoted fields.
std::vector<std::vector<std::string>> read_table(const std::string& name) {
  std::ifstream file(shared + name);
  std::vector<std::vector<std::string>> rows;
  std::string line;
  std::getline(file, line);
  while (std::getline(file, line)) {
    std::istringstream fields(line.substr(0, line.find('\r')));
    rows.emplace_back();
    for (std::string field; std::getline(fields, field, ',');) rows.back().push_back(field);
  }
  return rows;
}

TEST(SharedBoards, AreReadAndJudgedAsExpected) {
  const auto rows = read_table("boards/expected.csv");
  if (rows.empty()) GTEST_SKIP() << "no shared folder";
  const std::map<std::string, std::string> counts = {
      {"2 completions", "2\n"}, {"no completion", "0\n"}, {"65 solutions", "65\n"}};
  for (const auto& row : rows) {
    SCOPED_TRACE(row[0]);
    const std::string file = " '" + shared + "boards/" + row[0] + "'";
    const std::string& result = row[2];
    const Outcome list = run("queens convert --format list" + file);
    std::string lines = row[1].empty() ? "" : row[1] + '\n';
    if (const std::size_t bar = lines.find(" | "); bar != std::string::npos) lines.replace(bar, 3, "\n");
    EXPECT_EQ(list.out, lines);
    EXPECT_EQ(list.status, lines.empty() ? 2 : 0);

    const std::string verdict = result.substr(0, result.find(';'));
    const Outcome checked = run("queens check" + file);
    if (verdict.starts_with("error: ")) {
      EXPECT_TRUE(refused(checked, verdict.substr(7)));
      continue;
    }
    EXPECT_EQ(checked.status, verdict == "solution" || verdict == "two solutions" ? 0 : 1);
    if (verdict.starts_with("not") || verdict == "incomplete") {
      EXPECT_THAT(checked.out, HasSubstr(verdict));
    }
    for (const auto& [words, count] : counts) {
      if (!result.ends_with(words)) continue;
      EXPECT_EQ(run("queens count" + file).out, count);
    }
  }
}

}  // namespace
}  // namespace queens::test
