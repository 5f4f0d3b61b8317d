#include "pages/workspace/courses.hpp"

#include <cstdlib>

namespace queens::pages {
namespace {

/// FNV-1a.
std::string hash_of(std::string_view text) {
  std::uint32_t hash = 2166136261;
  for (const char letter : text) hash = (hash ^ static_cast<unsigned char>(letter)) * 16777619;
  return std::to_string(hash);
}

std::string text_of_course(lesson::Course course) {
  course.stop = 0;
  course.now.reset();
  return lesson::write_lesson(course);
}

bool is_first_course(const lesson::Course& course) { return subject_of(course) == first_course_subject; }

/// The first release went by the title and the notes. Those of its own first course have been reworded since.
std::string old_progress_setting(const lesson::Course& course) {
  if (is_first_course(course)) return "course/1270197828";
  std::string text = course.title;
  for (const lesson::Stop& stop : course.stops) text += stop.note;
  return "course/" + hash_of(text);
}

}  // namespace

std::string subject_of(lesson::Course course) {
  const std::string name = lesson::built_in_name(course);
  return name.empty() ? hash_of(text_of_course(std::move(course))) : name;
}

void keep_course(Workspace& workspace, const lesson::Course& course) {
  if (lesson::built_in_name(course).empty())
    workspace.set("course/text/" + subject_of(course), text_of_course(course));
}

std::optional<lesson::Course> kept_course(const Workspace& workspace, const std::string& subject) {
  try {
    return lesson::built_in_courses().contains(subject)
               ? lesson::built_in_courses().at(subject)
               : lesson::read_lesson(workspace.get("course/text/" + subject));
  } catch (const InputError&) {
    return std::nullopt;
  }
}

// It noted the stop, which was 0 again after the last; and for each stop: done, right and asked.
void carry_over_progress(Workspace& workspace, const lesson::Course& course) {
  const std::string setting = old_progress_setting(course);
  std::string numbers = workspace.get(setting);
  if (numbers.empty()) return;
  char* next = numbers.data();
  const auto read = [&] {
    return static_cast<int>(std::clamp(std::strtol(next, &next, 10), 0L, 1'000'000L));
  };
  CourseAttempt attempt{subject_of(course), course.title};
  attempt.stop = read();
  while (attempt.results.size() < course.stops.size()) {
    const bool done = read() > 0;
    attempt.results.push_back({done, {read(), read()}, done});
  }
  attempt.finished = attempt.stop == 0 && attempt.results.back().done;
  attempt.put_away = true;
  workspace.save(attempt);
  workspace.erase(setting);
}

}  // namespace queens::pages
