// A lesson is all that is needed to show the same moment again: the problem, the algorithm, the step, and
// what is in view. A course strings such moments together. Both are saved as one kind of file, or as a link.
#pragma once

#include <limits>
#include <optional>
#include <string>
#include <string_view>

#include "lesson/listing.hpp"

namespace queens::lesson {

inline constexpr Step last_step = std::numeric_limits<Step>::max();

enum class PageName { learn, play, browse, code };
inline constexpr std::array<std::string_view, 4> page_names = {"learn", "play", "browse", "code"};

/// Whether each is open, in the order of the names.
using Panels = std::array<bool, 5>;
inline constexpr std::array<std::string_view, 5> panel_names = {"code", "stack", "tree", "chart",
                                                                "experiment"};

/// What the experiment panel runs.
struct ExperimentPlan {
  static constexpr int most_runs = 10'000;

  int runs = 200;
  std::optional<std::pair<int, int>> sizes =
      {};                                    ///< The first and the last. Nothing means the lesson's board.
  std::vector<std::string> algorithms = {};  ///< Local searches. None means those of the lesson.

  friend bool operator==(const ExperimentPlan&, const ExperimentPlan&) = default;
};

struct Lesson {
  Board board;
  std::string algorithm = "backtrack";
  std::string rival = {};  ///< An algorithm to compare it with, or empty.
  Goal goal = Goal::first_solution;
  std::uint64_t seed = 1;
  Step step = 0;

  PageName page = PageName::learn;
  int inside = 0;      ///< The inner step of is_safe, from 1; or 0.
  bool level = false;  ///< A comparison goes by placements, and so does `step`.
  bool predict = false;
  bool dots = false;
  bool unfold = false;
  std::optional<Panels> panels = {};      ///< Nothing leaves them as the user has them.
  std::optional<Language> language = {};  ///< Likewise.

  std::vector<Square> placed = {};  ///< On Play: the player's queens,
  std::vector<Square> marked = {};  ///< and crosses.
  std::uint64_t solution = 1;       ///< On Browse: the one selected,
  bool grouped = false;             ///< and whether one stands for each family.

  Tuning tuning = {};        ///< Of any algorithms.
  std::string puzzle = {};   ///< On Play: the grade and number of the pins, as in "hard-7".
  std::string measure = {};  ///< What the chart shows, if not its first measure.

  ExperimentPlan experiment = {};

  /// One search, or two with a rival. Throws InputError if the lesson makes no sense.
  std::vector<Search> searches() const;

  friend bool operator==(const Lesson&, const Lesson&) = default;
};

/// What the learner must bring about before a stop counts as done.
struct Until {
  enum class Kind { nothing, stuck, solved, backtrack, solution, end, inside, call, step, answers };
  Kind kind = Kind::nothing;
  std::uint64_t amount = 0;  ///< For the last two.

  friend bool operator==(const Until&, const Until&) = default;
};

struct Stop {
  Lesson lesson;
  std::string note = {};
  std::string task = {};
  Until until = {};
  std::string done = {};  ///< Said once the task is done.

  friend bool operator==(const Stop&, const Stop&) = default;
};

/// What a lesson file holds. With stops, `lesson` is only what they have in common.
struct Course {
  Lesson lesson;
  std::string title = {};
  std::vector<Stop> stops = {};
  std::size_t stop = 0;            ///< The one to open,
  std::optional<Lesson> now = {};  ///< and in a link, how it looks now if it has been moved on.

  friend bool operator==(const Course&, const Course&) = default;
};

inline constexpr std::size_t max_lesson_bytes = 1 << 20;

std::string write_lesson(const Course& course);
/// Whether the text claims to be a lesson, as against a board.
bool is_lesson(std::string_view text);
/// Throws InputError, naming the field at fault.
Course read_lesson(std::string_view text);
/// A sentence about the fields of that lesson that have no effect, or nothing if there are none. They are no
/// error, since a file may carry fields of its author's own.
std::string unused_fields(std::string_view text);

/// What follows the # of a link: the file's fields, as name=value&….
std::string write_link(const Course& course);
Course read_link(std::string_view fragment);

/// By their names in links: "first", which is first.lesson, and "local".
const std::map<std::string, Course>& built_in_courses();
/// The name of that course, whichever stop it is at; or an empty one if it is not built in.
std::string built_in_name(Course course);
/// The course for newcomers.
inline const Course& first_course() { return built_in_courses().at("first"); }

}  // namespace queens::lesson
