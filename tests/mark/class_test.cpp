// A class from the download to the upload.
#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "mark/archive.hpp"
#include "mark/classroom.hpp"
#include "mark/outcome.hpp"
#include "mark/report.hpp"
#include "support/shell.hpp"

namespace queens::mark {
namespace {

using homework::File;
using testing::HasSubstr;
using testing::Not;

template <class Action>
std::string error_of(const Action& action) {
  try {
    action();
  } catch (const InputError& error) {
    return error.what();
  }
  return "no error";
}

std::vector<File> unpacked(const std::string& bytes, Room room = {1 << 20, 100}) {
  return unpack(bytes, room);
}

/// "name#id!: files; ...", with ! for late.
std::string roll_of(const Classroom& classroom) {
  std::string roll;
  for (const Submission& submission : classroom.submissions) {
    const Student& student = submission.student;
    roll += student.name + (student.id.empty() ? "" : "#" + student.id) + (student.late ? "!:" : ":");
    for (const File& file : open(submission, 1 << 20).files) roll += " " + file.name;
    roll += "; ";
  }
  for (const std::string& file : classroom.left_aside) roll += "aside" + file.substr(file.rfind('/')) + "; ";
  return roll;
}

TEST(Classroom, IsSortedByStudent) {
  struct Case {
    std::vector<std::string> files;
    std::string roll;
    By by = By::layout;
  };
  const std::vector<Case> cases = {
      {{"Zoë B_7_assignsubmission_file_/src/a.py", "Zoë B_7_assignsubmission_onlinetext_/t.html",
        "Zoë B_8_assignsubmission_file/b.c", "Zoë C_9_assignsubmission_file_my_c.c", "grades.csv"},
       "Zoë B#7: src/a.py t.html; Zoë B#8: b.c; Zoë C#9: my_c.c; aside/grades.csv; "},
      {{"ann_LATE_1_500_Main-1.java", "ann_LATE_1_501_my_in-2.txt", "bo_2_502_p-1.py", "bo_2_503_p-2.py",
        "cy_3_text.html", "de_la_4_504_a.py", "de_la_4_505_a-1.py", "anon_x7Y_506_a.c"},
       "ann#1!: Main.java my_in-2.txt my_in.txt; anon_x7Y#x7Y: a.c; bo#2: p-1.py p-2.py; cy#3: text.html; "
       "de_la#4: a.py; "},
      {{"hw_2024_10_ann.py", "hw_2024_10_bo.py"},
       "hw_2024_10_ann: hw_2024_10_ann.py; hw_2024_10_bo: hw_2024_10_bo.py; "},
      {{"all/ann/a.py", "all/ann/.git/x", "all/bo/src/b.py", "all/cy/.keep", "all/README.md",
        "__MACOSX/all/._x"},
       "ann: a.py; bo: src/b.py; cy:; aside/README.md; "},
      {{"ann.pdf", "ann.py", "bo.c", "cy.pdf", "README.md"},
       "ann: ann.py ann.pdf; bo: bo.c; cy: cy.pdf; aside/README.md; "},
      {{"ann.zip", "bo/b.zip", "bo/r.pdf"}, "ann: in/x.py; bo: in/x.py r.pdf; "},
      {{"main.py", "solver.py", "tests/t.py"}, "class: main.py solver.py tests/t.py; "},
      {{"ann.py", "main.py"}, "ann: ann.py; main: main.py; "},
      {{"a.py", "b.py"}, "class: a.py b.py; ", By::folder},
      {{"ann/a.py", "ann/b.py", "bo/a.py"}, "ann/a.py: a.py; ann/b.py: b.py; bo/a.py: a.py; ", By::file},
      {{"ann/a.py", "bo/a.py"}, "class: ann/a.py bo/a.py; ", By::path}};
  for (const auto& [names, roll, by] : cases) {
    const test::Shell shell;
    std::vector<File> files;
    for (const std::string& name : names) {
      files.push_back({name, name.ends_with(".zip") ? zip(std::vector<File>{{"in/x.py", ""}})
                             : name == "main.py"    ? "import solver"
                                                    : ""});
      std::filesystem::create_directories(shell.path("class/" + name).parent_path());
      shell.write("class/" + name, files.back().text);
    }
    shell.write("class.zip", zip(files));
    EXPECT_EQ(roll_of(find_class({shell.path("class")}, {by, true})), roll);
    EXPECT_EQ(roll_of(find_class({shell.path("class.zip")}, {by, true})), roll);
  }
}

TEST(Archive, IsRefusedIfItLeavesItsFolderOrIsTooLarge) {
  const auto error_for = [](const std::vector<File>& files) {
    return error_of([&] { unpacked(zip(files)); });
  };
  for (const char* name : {"../a", "a/../../b", "/etc/a", R"(a\..\..\b)"})
    EXPECT_THAT(error_for({{name, ""}}), HasSubstr("leaves its folder")) << name;
  EXPECT_THAT(error_for({{"a", std::string(2 << 20, 'x')}}), HasSubstr("more than 1 MiB"));
  EXPECT_THAT(error_for(std::vector<File>(101, {"a", ""})), HasSubstr("100 files"));
  const std::vector<File> files = {{"é/..a", std::string(9000, 'x')}};
  EXPECT_EQ(unpacked(zip(files)), files);
  EXPECT_THAT(error_of([&] { unpacked(zip(files).substr(0, 60)); }), HasSubstr("cannot be unpacked"));
}

TEST(AssignmentFile, IsReadStrictly) {
  const std::string test = "[[test]]\nsize = 4\nexpect = 'one'\n";
  const std::vector<std::pair<std::string, std::string>> errors = {
      {test + "hiden = true", "line 4: 'hiden' is not a key"},
      {"titel = 'a'\n" + test, "line 1: 'titel'"},
      {test + "points = '4'", "line 4: 'points' must be a number"},
      {test + "points = nan", "'points' must be"},
      {test + "hidden = 1", "true or false"},
      {test + "queens = ['e1']", "squares on the board"},
      {test + "blocked = [0, 1]", "squares on the board"},
      {test + "[[test]]\nsize = 4", "line 4: this test needs 'expect'"},
      {"[[test]]\nsize = 25\nexpect = 'all'", "line 1: there are over"},
      {"[test]\nsize = 4", "[[test]]"},
      {"title = Homework", "line 1"},
      {"version = 2\nnew = 1", "newer queens"}};
  for (const auto& error : errors)
    EXPECT_THAT(error_of([&] { read_assignment(error.first, {}); }), HasSubstr(error.second));

  // The example's last test is commented out.
  std::string example(example_assignment());
  for (std::size_t at = example.find("\n# [[test]]"); at != std::string::npos;
       at = example.find("\n# ", at + 1))
    example.erase(at + 1, 2);
  const Assignment assignment = read_assignment(example, {}).value();
  EXPECT_EQ(assignment.points(), 11);
  EXPECT_EQ(assignment.tests.at(2).task.problem, (Board{4, {{0, 1}}, {{3, 3}}}));
  EXPECT_EQ(read_assignment("[[test]]\nsize = 26\nexpect = 'count'", {})->tests[0].task.total->to_string(),
            "22317699616364044");
}

const Assignment homework_3 = {
    "Homework 3",
    {{.name = "A", .task = {{8}}, .points = 4},
     {.name = "B", .task = {{6}}, .input = "secret", .points = 6, .is_hidden = true}}};

TEST(Gradebook, ChangesOnlyTheGrades) {
  const auto filled = [](System system, const std::string& csv) {
    const Mark wrong{Fault::missing, ""};
    const std::vector<Marked> all = {{"a", {"Ann", system, "1"}, {{}, wrong}},
                                     {"b", {"Bo", system, "2"}, {{}, {Fault::not_marked, ""}}},
                                     {"c", {"Cy", system, "3"}, {{}, {}}}};
    return Gradebook(csv, homework_3).filled_in(all, homework_3);
  };
  // In each, @ stands for what was in Ann's cell, and then for her grade.
  const std::vector<std::tuple<System, std::string, std::string, std::string>> cases = {
      {System::moodle,
       "\xEF\xBB\xBFIdentifier,\"Full name\",Status,Grade,\"Maximum Grade\",\"Feedback comments\"\n"
       "\"Participant 11\",\"X \"\"Y\"\"\",,,100.00,\"a,\nb\"\n\"Participant "
       "1\",Ann,,@,100.00,=1\n\"Participant 2\",Bo,,7,100.00,\n",
       "", "40.00"},
      {System::moodle, "ID,Name,Status,Bewertung,Bestwertung,Änderbar\r\nTeilnehmer/in1,Ann,,@,\"10,00\",Ja",
       "\"9,00\"", "\"4,00\""},
      {System::moodle,
       "Identifier,Name,Group,Grade,Maximum grade\nParticipant 1,Di,Other,,10\nParticipant 9,Ed,Ann,@,10\n",
       "", "4.00"},
      {System::canvas,
       "Student,ID,SIS Login ID,Section,Homework 2 (7),Homework 3 (8),Final Score\n,,,,,Manual Posting,\n"
       "    Points Possible,,,,5.00,20.00,(read only)\n\"Ren\xE9, Ann\",1,a,S,3.00,@,60\nCy,3,c,S,,EX,\n",
       "0.00", "8.00"},
      {System::unknown,
       "LastName;FirstName;ID;Login;Section;homework 3 (8)\nPoints "
       "Possible;;;;;10,00\nL;A;5;ann@x.example;S;@\n",
       "", "4,00"}};
  for (const auto& [system, csv, before, after] : cases) {
    const std::size_t cell = csv.rfind('@');
    EXPECT_EQ(filled(system, std::string(csv).replace(cell, 1, before)),
              std::string(csv).replace(cell, 1, after));
  }
  for (const auto& error : std::vector<std::pair<std::string, std::string>>{
           {"Student,ID,Section,Homework 2 (7)\nAnn,1,S,\n", "'Homework 2 (7)'"},
           {"Identifier,Name,Status,Grade,Scale\nParticipant 1,Ann,,,Good\n", "graded in points"},
           {"Identifier,\"Name", "cut short"},
           {"", "neither"}})
    EXPECT_THAT(error_of([&] { filled(System::canvas, error.first); }), HasSubstr(error.second));
}

TEST(Outcome, KeepsTextAsTextAndHiddenTestsHidden) {
  const Mark telling{Fault::crash, "secret", "crash", {{"secret", "a.py", 1, 1, {"secret"}}}, {6}};
  const Mark hostile{Fault::missing, "a, \"<b>\"\nc", "attack", {{"`<i x>`", "<u>.py", 1, 1, {"<script>"}}}};
  const std::vector<Marked> all = {{" @x;-y\xE9", {"=<b>/.."}, {hostile, telling}}};
  std::map<std::string, std::string> files;
  for (const File& file : files_to_return(all, homework_3, {}, {})) files[file.name] = file.text;
  EXPECT_THAT(
      files.at("marks.csv"),
      testing::EndsWith(
          "\r\n\" '@x;'-y\xEF\xBF\xBD\",no,\"A: a, \"\"<b>\"\" c `<i x>`\",missing,'=<b>/..,,no,0,10\r\n"));
  const std::string page = files.at("students/=_b____.html");
  EXPECT_EQ(unpacked(files.at("feedback.zip")).at(0).text, page);
  for (const char* text : {"\"<b>", "=<b>", "<i x", "<u>", "<script"})
    EXPECT_THAT(page + files.at("index.html"), Not(HasSubstr(text)));
  EXPECT_THAT(page + files.at("results.json"),
              testing::AllOf(Not(HasSubstr("secret")), Not(HasSubstr("6 queens"))));
  EXPECT_THAT(files.at("index.html"), HasSubstr("secret"));
  EXPECT_EQ(nlohmann::json::parse(files.at("results.json"))["tests"][1]["visibility"], "after_published");
}

}  // namespace
}  // namespace queens::mark
