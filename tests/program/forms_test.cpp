// Programs in the forms that students write.
#include <gmock/gmock.h>

#include <fstream>

#include "program/helpers.hpp"
#include "recording/source/caller.hpp"
#include "recording/source/native.hpp"
#include "recording/value.hpp"
#include "support/shell.hpp"

namespace queens::homework {
namespace {

using ::testing::HasSubstr;

/// From data/forms.txt, whose first lines describe it.
struct Case {
  std::string title, input, expected;
  std::vector<File> files;
};

std::vector<Case> cases() {
  std::ifstream text(test::samples + "../program/data/forms.txt");
  std::vector<Case> all;
  for (std::string line; std::getline(text, line);) {
    if (line.starts_with("=== ")) {
      all.push_back({line.substr(4)});
    } else if (line.starts_with("<<< ")) {
      all.back().input = line.substr(4);
    } else if (line.starts_with(">>> ")) {
      all.back().expected += line.substr(4) + "\n";
    } else if (line.starts_with("--- ")) {
      all.back().files.push_back({line.substr(4), ""});
    } else if (!all.empty()) {
      all.back().files.back().text += line + "\n";
    }
  }
  return all;
}

TEST(Forms, RunAndGetTheirVerdicts) {
  const std::vector<Case> all = cases();
  EXPECT_GT(all.size(), 30U);
  in_parallel(all, [](const Case& one) {
    Program program = program_from(one.files);
    program.input = one.input;
    const Recording recording = recorded(program);
    const Diagnosis found = diagnose(recording);
    std::string report =
        std::string(name_of(found.verdict)) + ": " + found.explanation + "\n" + describe_board(found.search);
    for (const auto& [line, message] : recording.warnings)
      report += program.with_places("\nLine " + std::to_string(line) + ": ") + message;
    for (std::string_view rest = one.expected; !rest.empty(); notation::skip(rest, "\n"))
      EXPECT_THAT(report, HasSubstr(std::string(notation::take_word(rest, "\n")))) << one.title;
    EXPECT_TRUE(recording.warnings.empty() || one.expected.find("\nLine ") != std::string::npos)
        << one.title << ": " << report;
  });
}

std::string names_in(const Program& program) {
  std::string names;
  for (const File& file : program.sources) names += file.name + " ";
  for (const File& file : program.data) names += "+" + file.name + " ";
  return names;
}

TEST(Forms, AProgramIsFoundAmongOtherFiles) {
  const std::vector<File> heap = {
      {"lab1/sort.cpp", "void swap(int& a, int& b) {}"},
      {"lab1/main.cpp", "int main() {}"},
      {"lab2/run.cpp", "#include \"BOARD.h\"\nint main() { swap(a, b); Board().fill(); }"},
      {"lab2/old.cpp", "void Board::fill() {}"},
      {"lab2/board.cpp", "#include \"board.h\"\nvoid Board::fill() {}"},
      {"include/board.h", "struct Board { int queens[8]; void fill(); };"},
      {"tests/test_queens.py", "print('queens')"},
      {"__MACOSX/lab2/._run.cpp", "int main() { queens(); }"},
      {"size.txt", "8"},
      {"report.pdf", "%PDF"},
      {"broken.c", std::string(3, '\0')}};
  EXPECT_EQ(names_in(program_from(heap)), "lab2/run.cpp include/board.h lab2/board.cpp +size.txt ");
  EXPECT_EQ(names_in(program_from(heap, "lab1/main.cpp")), "lab1/main.cpp +size.txt ");
  EXPECT_EQ(program_from(heap, "include/board.h").sources[0].name, "lab2/run.cpp");
  EXPECT_THROW(program_from(heap, "broken.c"), InputError);
  EXPECT_THROW(program_from({{"report.pdf", "%PDF"}}), InputError);
  EXPECT_THROW(program_from({{"a.py", "print(1)"}, {"b.py", "print(2)"}}), InputError);
  EXPECT_THROW(program_from({{"../a.py", "print(1)"}}), InputError);
}

TEST(Forms, AFileBringsWhatItNeedsFromTheDisk) {
  const test::Shell shell;
  std::filesystem::create_directories(shell.path("src/app"));
  std::filesystem::create_directories(shell.path("src/model"));
  shell.write("src/app/Main.java",
              "package app; import model.*; class Main { void main() { new Board(\"a.cfg\"); } }");
  shell.write("src/app/Other.java", "package app; class Other { void main() {} }");
  shell.write("src/model/Board.java", "package model; public class Board {}");
  shell.write("src/a.cfg", "8");
  shell.write("src/b.cfg", "9");
  EXPECT_EQ(names_in(toolchain::load_program(shell.path("src/app/Main.java"))),
            "app/Main.java model/Board.java +a.cfg ");
}

TEST(Forms, LinesRunOnThroughTheFiles) {
  const Program program{Language::c, {{"a.c", "one\ntwo"}, {"b.h", "three\n"}, {"c.c", "four\n"}}};
  EXPECT_EQ(program.text(), "one\ntwo\nthree\nfour\n");
  EXPECT_EQ(program.line(4), "four");
  EXPECT_EQ(program.place(5).line, 0);
  EXPECT_EQ(program.with_places("Line 3, line 2, and line 4 of its output."),
            "Line 1 of b.h, line 2 of a.c, and line 4 of its output.");
  EXPECT_EQ(read_recording(write_recording(program, "", "", {})).program.sources, program.sources);
}

TEST(Forms, TheSolverIsTheFunctionAtTheTop) {
  const auto called = [](const std::string& name, const std::string& text, const std::string& call = "") {
    Program program = program_from({{name, text}});
    program.call = call;
    const auto caller = caller_for(program);
    return caller ? std::string(caller->function.name) + (caller->takes_size() ? "(n)" : "()") : "";
  };
  EXPECT_EQ(called("a.py", "def fill(row, n): fill(row + 1, n)\ndef go(n): fill(0, n)\ndef show(b): pass"),
            "go(n)");
  EXPECT_EQ(called("a.py", "def go(n): pass\nprint(f'{go(4)}')"), "");
  EXPECT_EQ(called("a.py", "def go(n): pass\ngo(4)", "go"), "go(n)");
  EXPECT_EQ(called("a.py", "class Q:\n def __init__(self, n): pass\n def run(self): pass"), "run(n)");
  EXPECT_EQ(called("a.py", "def fill(board, row): pass\ndef hello(): 1"), "");
  EXPECT_EQ(called("a.c", "void place(int row) { place(row + 1); }"), "");
  EXPECT_EQ(called("a.js", "const go = n => [n]\nmodule.exports = { go }"), "go(n)");
  EXPECT_EQ(called("a.cpp", "struct Solution { int totalNQueens(int n) {} }; int main() { assert(1); }"),
            "totalNQueens(n)");
  EXPECT_THROW(called("a.py", "def go(n): pass", "stop"), InputError);
  EXPECT_THROW(called("a.py", "def go(a, b): pass", "go"), InputError);
}

TEST(Forms, AnyBeginningOfAProgramCanBeOutlined) {
  for (const Case& one : cases()) {
    for (std::size_t length = 0; length < one.files[0].text.size(); length += 7) {
      const Program program{language_of(one.files[0].name).value_or(Language::cpp),
                            {{"a", one.files[0].text.substr(0, length)}}};
      EXPECT_TRUE(parse_value(recorder_request(program))) << one.title;
      if (row_of(program.language).toolchain != Toolchain::gcc) continue;
      const std::string text = native_build(program, Hooks::results).files[0].text;
      EXPECT_EQ(notation::count_line_ends(text.substr(0, text.find("\n#line 1 \""))),
                notation::count_line_ends(program.text()) + 3)
          << one.title << " to " << length;
    }
  }
}

TEST(Forms, RunManyTimesFromOneBuild) {
  toolchain::BuiltProgram built(program_from({{"a.c",
                                               "#include <stdio.h>\nint f(int n) {\nif (!fopen(\"x\", "
                                               "\"r\")) n *= 2;\nfopen(\"x\", \"w\");\nreturn\nn;\n}"}}),
                                patiently);
  EXPECT_EQ(built.run({.size = 3}).output, "6\n");
  EXPECT_EQ(built.run({.input = "5"}).output, "10\n");
  const Recording recording = read_recording(built.record({}));
  EXPECT_EQ(recording.values.at(recording.frames.at(1).result), "16");
  EXPECT_EQ(recording.steps.back().line, 5);
  EXPECT_EQ(recording.called.value_or(Called{}).second_answer, "8\n");
}

}  // namespace
}  // namespace queens::homework
