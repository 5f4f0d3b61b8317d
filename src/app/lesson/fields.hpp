// A course as named fields: what a lesson file and a link have in common.
#pragma once

#include <nlohmann/json.hpp>

#include "lesson/lesson.hpp"

namespace queens::lesson {

using Fields = nlohmann::json;
using FieldList = std::vector<std::pair<std::string, Fields>>;

inline constexpr int newest_version = 2;

/// Every field that a course can have, in the order in which they are written.
const std::vector<std::string>& field_names();
const std::vector<std::string>& stop_field_names();

/// The size, and whatever else differs from the defaults.
FieldList written_fields(const Course& course);

/// Those in which the lesson differs from another.
FieldList differing_fields(const Lesson& lesson, const Lesson& usual);

/// These throw InputError, naming the field at fault.
Fields parse_fields(std::string_view json_text);
Course read_fields(const Fields& fields);
/// The lesson, with the fields that are given in place of its own.
Lesson read_changes(const Fields& fields, const Lesson& lesson);

}  // namespace queens::lesson
