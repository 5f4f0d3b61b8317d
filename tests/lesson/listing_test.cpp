// The listings are run for real. A probe before each tagged line prints the tag and the board, and that must
// be the step stream: so the code is right, and so is the line that the window marks.
#include "lesson/listing.hpp"

#include <gtest/gtest.h>

#include "lesson/helpers.hpp"
#include "support/shell.hpp"

namespace queens::lesson {
namespace {

std::vector<Search> cases() {
  std::vector<Search> searches;
  for (const Algorithm* algorithm : algorithms()) {
    searches.emplace_back(*algorithm, Problem({8}));
    searches.emplace_back(*algorithm, Problem({3}, Goal::all_solutions, 0, brisk_tuning()));
    searches.emplace_back(*algorithm,
                          Problem({7, {{3, 1}}, {{0, 2}, {5, 5}}}, Goal::all_solutions, 99, brisk_tuning()));
  }
  return searches;
}

std::string expected_output(const Search& search) {
  const auto board = [&](const Seen& seen) {
    std::string text;
    for (const int column : seen.queens) text += (text.empty() ? "" : " ") + std::to_string(column);
    return text + "\n";
  };
  const auto states = every_step(search);
  std::string output;
  for (std::size_t step = 1; step + 1 < states.size(); ++step) {
    const Action action = states[step].event.action;
    output += std::string(action_name(action)) + " " + board(states[step - 1]);
    const bool goes_on = !search.algorithm().is_local() && search.problem().goal == Goal::all_solutions;
    if (action == Action::solution && goes_on) output += board(states[step]);
  }
  const bool returned_true =
      states.back().counters.solutions > 0 && states.end()[-2].event.action != Action::fail;
  return output + (returned_true ? board(states.back()) : "");
}

std::string with_probes(const Search& search, Language language) {
  Listing lines = program(search, language);
  for (auto& [line, action, check] : lines) {
    if (!action || action == Action::start) continue;
    const std::string tag(action_name(*action));
    const std::size_t indent = line.find_first_not_of(' ');
    const std::string probe = "std::cout << \"" + tag + " \", print_board()";
    if (language == Language::java) {
      const std::string call = "probe(\"" + tag + "\")";
      line.find("return ") == indent ? line.insert(indent + 7, call + " && ")
                                     : line.insert(indent, call + "; ");
    } else if (language == Language::python) {
      line.insert(0, line.substr(0, indent) + "print('" + tag + "', *queens)\n");
    } else if (line.find("return ") == indent) {
      line.insert(indent + 7, probe + ", ");  // It may be the whole body of an `if`.
    } else {
      line.insert(indent, probe + "; ");
    }
  }
  return to_text(lines);
}

TEST(Listings, TheCppOnesRunAsTheTraceSays) {
  // One compiler run for all: the headers come first, so each program's own includes add nothing.
  std::string headers;
  for (const auto& [line, action, check] : program(cases().front(), Language::cpp)) {
    if (line.starts_with("#include")) headers += line + "\n";
  }
  std::string source = headers;
  std::string calls;
  int index = 0;
  for (const Search& search : cases()) {
    const std::string number = std::to_string(index++);
    std::string text = with_probes(search, Language::cpp);
    text.replace(text.find("int main()"), 3, "void");
    source += "namespace case" + number + " {\n";
    source += text + "}\n";
    calls += "  if (which == " + number + ") ";
    calls += "case" + number + "::main();\n";
  }
  const test::Shell shell;
  shell.write("all.cpp", source + "int main() {\n  int which = 0;\n  std::cin >> which;\n" + calls + "}\n");
  const auto compiled = shell.run("'" QUEENS_COMPILER "' -std=c++20 -Wall -Werror all.cpp -o all");
  ASSERT_EQ(compiled.status, 0) << compiled.err;
  index = 0;
  for (const Search& search : cases()) {
    EXPECT_TRUE(shell.run("./all", std::to_string(index)).out == expected_output(search)) << "case " << index;
    ++index;
  }
}

TEST(Listings, TheJavaOnesRunAsTheTraceSays) {
  // One run of the compiler and one of the machine for all.
  std::string source = "import java.util.*;\nclass All { public static void main(String[] args) {\n";
  std::string classes;
  std::string expected;
  for (int index = 0; const Search& search : cases()) {
    const std::string name = "Case" + std::to_string(index++);
    const std::string text = with_probes(search, Language::java);
    source += name + ".main(args);\n";
    classes += "class " + name + R"( {
      static boolean probe(String tag) { System.out.print(tag + " "); printBoard(); return true; })";
    classes += text.substr(text.find("class Queens {") + 14);
    expected += expected_output(search);
  }
  const test::Shell shell;
  shell.write("All.java", source + "}}\n" + classes);
  const auto outcome = shell.run("java All.java");
  EXPECT_TRUE(outcome.out == expected) << outcome.err;
}

TEST(Listings, ThePythonOnesRunAsTheTraceSays) {
  for (const Search& search : cases()) {
    const auto outcome = test::run("python3 -", with_probes(search, Language::python));
    EXPECT_TRUE(outcome.out == expected_output(search)) << search.algorithm().name << "\n" << outcome.err;
  }
}

TEST(Listings, EveryStepHasExactlyOneLineInEveryLanguage) {
  for (const Search& search : cases()) {
    for (const Language language : {Language::cpp, Language::java, Language::python, Language::pseudocode}) {
      const Listing lines = listing(search, language);
      EXPECT_EQ(to_text(lines).find('@'), std::string::npos);
      for (const Seen& state : every_step(search)) {
        ASSERT_EQ(std::ranges::count(lines, state.event.action, &CodeLine::action), state.finished() ? 0 : 1);
      }
    }
  }
}

}  // namespace
}  // namespace queens::lesson
