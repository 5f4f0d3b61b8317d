#include "mark/report.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>

#include "mark/text.hpp"
#include "words/phrases.hpp"

namespace queens::mark {
namespace {

using Json = nlohmann::ordered_json;

struct FaultName {
  std::string_view id;
  std::string_view description;
};

/// In the order of Fault.
constexpr std::array<FaultName, 19> fault_names{{
    {"", ""},
    {"not-marked", "not marked: for a person to look at"},
    {"unreadable", "cannot be read"},
    {"no-output", "no output"},
    {"no-board", "no board in the output"},
    {"does-not-compile", "does not compile"},
    {"crash", "a crash or an exception"},
    {"endless", "past a limit, such as on time or memory"},
    {"wrong-size", "boards of another size"},
    {"all-alike", "the same board every time"},
    {"one-diagonal", "attacks on one kind of diagonal"},
    {"attacks", "other attacks"},
    {"empty-rows", "rows without a queen"},
    {"breaks-problem", "pinned queens or blocked squares ignored"},
    {"repeats", "repeated solutions"},
    {"missing", "missing solutions"},
    {"wrong-total", "a wrong total"},
    {"not-recursive", "a search without recursion"},
    {"no-program", "no program"},
}};
static_assert(fault_names.size() == static_cast<std::size_t>(Fault::no_program) + 1);

/// An apostrophe keeps a spreadsheet from running a formula. Where semicolons separate the fields, one might
/// begin in mid-text, so a sign after a semicolon gets an apostrophe too.
std::string csv_field(std::string_view text) {
  std::string field;
  bool may_start_cell = true;
  for (const char c : as_text(text)) {
    if (may_start_cell && (c == '=' || c == '+' || c == '-' || c == '@')) field += '\'';
    field += c == '"' ? "\"\"" : std::string(1, c);
    may_start_cell = c == ';' || (may_start_cell && (c == ' ' || c == '"'));
  }
  return field.find_first_of(",;\"") == std::string::npos ? field : '"' + field + '"';
}

Json json_points(double points) { return Json::parse(points_text(points)); }

void add_verdict(Json& target, const Mark& mark, const std::string& reason) {
  target.update({{"pass", mark.passes()},
                 {"reason", reason},
                 {"fault", mark.passes() ? Json() : Json(id_of(mark.fault))},
                 {"verdict", mark.verdict.empty() ? Json() : Json(mark.verdict)}});
}

Json json_test(const Mark& mark, const Test& test) {
  Json json = {{"name", test.name},
               {"n", test.task.problem.size},
               {"expect", expect_names[static_cast<int>(test.task.expect)]},
               {"hidden", test.is_hidden},
               {"score", json_points(mark.passes() ? test.points : 0)},
               {"max_score", json_points(test.points)}};
  add_verdict(json, mark, mark.in_full());
  return json;
}

std::string json_text(const Json& json) { return json.dump(-1, ' ', false, Json::error_handler_t::replace); }

}  // namespace

std::string_view id_of(Fault fault) { return fault_names[static_cast<int>(fault)].id; }
std::string_view description_of(Fault fault) { return fault_names[static_cast<int>(fault)].description; }

std::string points_text(double points) { return fmt::format("{}", std::round(100 * points) / 100); }

std::vector<FaultCount> count_faults(std::span<const Marked> all) {
  std::vector<FaultCount> counts;
  for (const Marked& marked : all) {
    const Fault fault = marked.telling_mark().fault;
    if (fault == Fault::nothing) continue;
    auto found = std::ranges::find(counts, fault, &FaultCount::fault);
    if (found == counts.end()) found = counts.insert(found, {fault});
    ++found->submissions;
  }
  std::ranges::sort(counts, [](FaultCount a, FaultCount b) {
    return std::pair(b.submissions, a.fault) < std::pair(a.submissions, b.fault);
  });
  return counts;
}

std::string summary_of(const Marked& marked, const Assignment& assignment) {
  const Mark& mark = marked.telling_mark();
  if (marked.marks.size() > 1 && mark.passes()) return "It passes every test.";
  if (std::ranges::all_of(marked.marks, [&](const Mark& each) { return each.reason == mark.reason; }))
    return mark.in_full();
  return fmt::format("{}: {}", assignment.tests[marked.telling_test()].name, mark.in_full());
}

Mark as_the_student_sees(const Mark& mark, const Test& test) {
  if (!test.is_hidden) return mark;
  if (mark.passes()) return {mark.fault, "It passes this hidden test."};
  if (mark.needs_a_person()) return {mark.fault, "This hidden test could not be marked automatically."};
  return {mark.fault, fmt::format("It fails this hidden test: {}.", description_of(mark.fault))};
}

std::string as_csv(std::span<const Marked> all, const Assignment& assignment) {
  std::string text =
      "\xEF\xBB\xBF"
      "file,pass,reason,fault,student,id,late,score,max_score\r\n";
  for (const Marked& marked : all) {
    const Mark& mark = marked.telling_mark();
    text += fmt::format(
        "{},{},{},{},{},{},{},{},{}\r\n", csv_field(marked.file), mark.passes() ? "yes" : "no",
        csv_field(summary_of(marked, assignment)), id_of(mark.fault), csv_field(marked.student.name),
        csv_field(marked.student.id), marked.student.late ? "yes" : "no",
        mark.needs_a_person() ? "" : points_text(marked.score(assignment)), points_text(assignment.points()));
  }
  return text;
}

std::string as_json(std::span<const Marked> all, const Assignment& assignment) {
  Json submissions = Json::array();
  for (const Marked& marked : all) {
    const Student& student = marked.student;
    Json json = {{"file", marked.file},
                 {"student", student.name},
                 {"id", student.id.empty() ? Json() : Json(student.id)},
                 {"late", student.late},
                 {"score", json_points(marked.score(assignment))},
                 {"max_score", json_points(assignment.points())}};
    add_verdict(json, marked.telling_mark(), summary_of(marked, assignment));
    for (std::size_t test = 0; test < marked.marks.size(); ++test)
      json["tests"].push_back(json_test(marked.marks[test], assignment.tests[test]));
    submissions.push_back(std::move(json));
  }
  Json faults = Json::array();
  std::size_t failed = 0;
  for (const auto [fault, count] : count_faults(all)) {
    faults.push_back({{"fault", id_of(fault)}, {"submissions", std::to_string(count)}});
    failed += count;
  }
  const Task& first = assignment.tests.front().task;
  const bool is_one = assignment.tests.size() == 1;
  return json_text({{"n", is_one ? Json(first.problem.size) : Json()},
                    {"expect", is_one ? Json(expect_names[static_cast<int>(first.expect)]) : Json()},
                    {"submissions", submissions},
                    {"passed", std::to_string(all.size() - failed)},
                    {"failed", std::to_string(failed)},
                    {"faults", faults}});
}

std::string for_gradescope(const Marked& marked, const Assignment& assignment) {
  Json results = {{"score", json_points(marked.score(assignment))}};
  if (marked.telling_mark().needs_a_person())
    results["output"] =
        "This score is not final: a test could not be marked automatically. Please tell your lecturer.";
  for (std::size_t index = 0; index < marked.marks.size(); ++index) {
    const Test& test = assignment.tests[index];
    const Mark mark = as_the_student_sees(marked.marks[index], test);
    std::string output = mark.reason;
    for (const Remark& remark : mark.remarks) {
      if (!remark.sentence.empty()) output += "\n\n" + remark.sentence;
      if (remark.line > 0)
        output += fmt::format("\n\n{:>5} | {}", remark.line, remark.code.at(remark.line - remark.first_line));
    }
    results["tests"].push_back({{"name", test.name + (mark.needs_a_person() ? " (not marked)" : "")},
                                {"score", json_points(mark.passes() ? test.points : 0)},
                                {"max_score", json_points(test.points)},
                                {"status", mark.passes() ? "passed" : "failed"},
                                {"output", output},
                                {"visibility", test.is_hidden ? "after_published" : "visible"}});
  }
  return json_text(results) + '\n';
}

}  // namespace queens::mark
