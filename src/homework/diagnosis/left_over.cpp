#include "diagnosis/left_over.hpp"

#include "diagnosis/asking.hpp"
#include "recording/value.hpp"

namespace queens::homework {
namespace {

/// A count's value or a list's length.
std::optional<std::int64_t> amount_of(const Recording& recording, const Change& change) {
  const std::optional<Value> value =
      change.value == none ? std::nullopt : parse_value(recording.values[change.value]);
  if (value && value->kind == Value::Kind::integer) return value->number;
  if (value && value->kind == Value::Kind::list) return std::ssize(value->items);
  return std::nullopt;
}

/// The first growth of a global that starts from nothing and only ever grows.
const Change* first_growth(const Recording& recording) {
  struct Course {
    std::int64_t amount = 0;
    const Change* first = nullptr;
    int growths = 0;
    bool only_grows = true;
  };
  std::vector<Course> courses(recording.names.size());
  for (const Change& change : recording.changes) {
    Course& course = courses[change.name];
    const auto amount = change.frame == 0 && course.only_grows ? amount_of(recording, change) : std::nullopt;
    if (!amount) continue;
    course.only_grows = *amount == course.amount || *amount == course.amount + 1;
    if (*amount > course.amount && course.growths++ == 0) course.first = &change;
    course.amount = *amount;
  }
  const auto found = std::ranges::find_if(
      courses, [](const Course& course) { return course.only_grows && course.growths > 1; });
  return found == courses.end() ? nullptr : found->first;
}

}  // namespace

std::optional<Mistake> state_left_over(const Recording& recording) {
  if (!recording.called || !recording.called->second_answer) return std::nullopt;
  const auto& [function, size, answer_start, second_answer] = *recording.called;
  const Judgement second = judge(task_of(recording.problem, size, {}), *second_answer);
  // A search may print a solution twice, but a list that holds the last call's solutions is wrong.
  const std::string_view first =
      notation::trimmed(std::string_view(recording.output).substr(answer_start), "]\n");
  const bool has_grown = first.starts_with('[') && second_answer->starts_with(first);
  if (!second.is_wrong() && !has_grown) return std::nullopt;
  Mistake mistake{
      Verdict::wrong_output,
      "`" + function + "(" + std::to_string(size) +
          ")` is right the first time that it is called, but not the second. A judge calls it many times. "};
  if (const Change* growth = first_growth(recording)) {
    mistake.step = growth->step;
    mistake.line = recording.acting_line(growth->step);
    mistake.explanation += on_line(mistake.line) + " adds to `" + recording.names[growth->name] +
                           "`, which still holds what the first call left in it.";
  } else {
    mistake.explanation += "Something still holds what the first call left in it: look for a global";
    mistake.explanation += recording.program.language == Language::python
                               ? ", a variable of the class, or a list as a default argument."
                               : " or a static variable.";
  }
  return mistake;
}

}  // namespace queens::homework
