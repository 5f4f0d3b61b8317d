// Courses in the workspace.
#pragma once

#include "lesson/lesson.hpp"
#include "pages/workspace/workspace.hpp"

namespace queens::pages {

/// A built-in course goes by name, so that attempts at it outlast a rewording.
inline constexpr auto first_course_subject = "first";

/// The same for two courses only if all their stops are, whichever one they open at.
std::string subject_of(lesson::Course course);

/// So that an attempt can go on without its file or link.
void keep_course(Workspace& workspace, const lesson::Course& course);
std::optional<lesson::Course> kept_course(const Workspace& workspace, const std::string& subject);

/// Turns what the first release noted of this course, if anything, into an attempt.
void carry_over_progress(Workspace& workspace, const lesson::Course& course);

}  // namespace queens::pages
