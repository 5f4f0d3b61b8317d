// Lesson files.
#include "lesson/lesson.hpp"

#include "lesson/fields.hpp"

namespace queens::lesson {
namespace {

constexpr std::string_view format_name = "queens-lesson";

/// A stop to a line; any other value on one.
std::string write_value(const std::string& name, const Fields& value) {
  if (name != "stops") return value.dump();
  std::string text;
  for (const Fields& stop : value) text += (text.empty() ? "[\n    " : ",\n    ") + stop.dump();
  return text + "\n  ]";
}

}  // namespace

std::vector<Search> Lesson::searches() const {
  const Problem problem(board, goal, seed, tuning);
  std::vector<Search> all = {Search(find_algorithm(algorithm), problem)};
  if (!rival.empty()) all.emplace_back(find_algorithm(rival), problem);
  return all;
}

std::string write_lesson(const Course& course) {
  const Lesson& lesson = course.lesson;
  const Lesson as_in_version_1{lesson.board, lesson.algorithm, lesson.rival,
                               lesson.goal,  lesson.seed,      lesson.step};
  FieldList fields = {{"format", format_name},
                      {"version", course == Course{as_in_version_1} ? 1 : newest_version}};
  for (auto& field : written_fields(course)) fields.push_back(std::move(field));

  std::string text;
  for (const auto& [name, value] : fields) {
    text += (text.empty() ? "{\n  \"" : ",\n  \"") + name + "\": " + write_value(name, value);
  }
  return text + "\n}\n";
}

bool is_lesson(std::string_view text) {
  return text.find("\"" + std::string(format_name) + "\"") != std::string_view::npos;
}

Course read_lesson(std::string_view text) {
  if (text.size() > max_lesson_bytes) throw InputError("the lesson is larger than the limit of 1 MiB");
  const Fields file = parse_fields(text);
  if (!file.is_object() || !file.contains("format") || file["format"] != format_name) {
    throw InputError(R"(the lesson's "format" must be "queens-lesson")");
  }
  return read_fields(file);
}

const Course& first_course() {
  static const Course course = read_lesson(
#include "first_lesson.inc"
  );
  return course;
}

}  // namespace queens::lesson
