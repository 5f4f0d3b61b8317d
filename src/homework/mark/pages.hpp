// The pages for people. Each is one HTML file, which loads nothing and has no script.
#pragma once

#include <span>

#include "mark/marks.hpp"

namespace queens::mark {

std::string page_for_student(const Marked& marked, const Assignment& assignment);

/// "students/Ada Lovelace.html" for each, and no two alike.
std::vector<std::string> page_names(std::span<const Marked> all);

/// `pages` are the students' own, in the same order. `notes` are sentences on what else needs a person.
std::string page_for_lecturer(std::span<const Marked> all, const Assignment& assignment,
                              std::span<const std::string> pages, std::span<const std::string> notes);

}  // namespace queens::mark
