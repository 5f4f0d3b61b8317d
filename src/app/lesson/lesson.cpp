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
  FieldList fields = {{"format", format_name}, {"version", newest_version}};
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

std::string unused_fields(std::string_view text) {
  const Fields file = parse_fields(text);
  const bool is_first_version = file.at("version") == 1 || file.at("version") == "1";
  std::vector<std::string> unused;
  const auto look_through = [&](const Fields& fields, const std::vector<std::string>& known,
                                const std::string& where) {
    for (const auto& [name, value] : fields.items()) {
      if (name != "format" && std::ranges::find(known, name) == known.end())
        unused.push_back(Fields(name.substr(0, 40)).dump(-1, ' ', false, Fields::error_handler_t::ignore) +
                         where);
    }
  };
  if (is_first_version) {
    look_through(file, {"version", "n", "queens", "blocked", "algorithm", "compare", "goal", "seed", "step"},
                 "");
  } else {
    look_through(file, field_names(), "");
  }
  const auto stops = file.find("stops");
  for (std::size_t stop = 0; !is_first_version && stops != file.end() && stop < stops->size(); ++stop)
    look_through(stops->at(stop), stop_field_names(), " at stop " + std::to_string(stop + 1));
  if (unused.empty()) return {};

  constexpr std::size_t most_named = 4;
  std::string list;
  for (std::size_t index = 0; index < std::min(unused.size(), most_named); ++index)
    list += (index == 0 ? "" : ", ") + unused[index];
  if (unused.size() > most_named) list += " and " + std::to_string(unused.size() - most_named) + " more";
  return "These fields have no effect: " + list +
         (is_first_version ? R"(. Stops, pages and panels need "version": 2.)" : ". Check their spelling.");
}

const std::map<std::string, Course>& built_in_courses() {
  constexpr auto first =
#include "first_lesson.inc"
      ;
  constexpr auto local =
#include "local_lesson.inc"
      ;
  static const std::map<std::string, Course> courses = {{"first", read_lesson(first)},
                                                        {"local", read_lesson(local)}};
  return courses;
}

std::string built_in_name(Course course) {
  course.stop = 0;
  course.now.reset();
  for (const auto& [name, built_in] : built_in_courses()) {
    if (course == built_in) return name;
  }
  return {};
}

}  // namespace queens::lesson
