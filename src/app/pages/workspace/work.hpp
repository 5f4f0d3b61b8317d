// The kinds of work that the app keeps, and their saved form.
#pragma once

#include <map>
#include <string>

#include "game/game.hpp"
#include "lesson/quiz.hpp"
#include "recording/source/program.hpp"

namespace queens::pages {

/// What a device stores for the app: the user's choices and their work, as text under names.
using Settings = std::map<std::string, std::string>;

/// Both are empty until the work is first saved.
struct Stamp {
  std::string key;      ///< Of this version of it.
  std::string id = {};  ///< Of all its versions. Later work has a greater one.
};

struct SavedGame {
  static constexpr std::string_view kind = "game";

  game::Game game = game::Game();
  std::string puzzle = {};    ///< As in a lesson.
  std::string previous = {};  ///< The id of the game that this one replaced.
  Stamp stamp = {};

  /// An empty board that has not been played on.
  bool is_blank() const;
};

struct SavedProgram {
  static constexpr std::string_view kind = "program";

  std::string name = "program.py";
  std::string source = {};  ///< Of the file that starts it.
  std::string input = {};
  std::vector<homework::File> others = {};  ///< Its other sources, and its data.
  std::string arguments = {};               ///< With spaces between them.
  Stamp stamp = {};

  /// The same files and input, as a program that has not been saved.
  SavedProgram copy() const { return {name, source, input, others, arguments}; }
};

struct QuizAttempt {
  static constexpr std::string_view kind = "quiz";

  std::string subject = {};  ///< The same for all attempts at one quiz.
  std::string title = {};    ///< Empty within a course, whose result includes it.
  int number = 1;
  lesson::Quiz quiz = {};
  Stamp stamp = {};

  bool is_begun() const { return !quiz.answers.empty() || quiz.score().skipped > 0; }
  /// The line to hand in.
  std::string result() const;
};

struct CourseAttempt {
  static constexpr std::string_view kind = "course";

  struct StopResult {
    bool done = false;
    lesson::Score score = {};
    bool is_final = false;  ///< It comes from a release that kept no single answers to go on from.

    friend bool operator==(const StopResult&, const StopResult&) = default;
  };

  std::string subject = {};  ///< The same for all attempts at one course.
  std::string title = {};
  std::vector<StopResult> results = {};
  int number = 1;
  std::size_t stop = 0;
  bool finished = false;
  bool put_away = false;  ///< The learner has asked not to be reminded of it.
  Stamp stamp = {};

  /// Without the title.
  std::string outcome() const;
  /// The line to hand in.
  std::string result() const { return (title.empty() ? "Course" : title) + ": " + outcome(); }
};

std::string write_work(const SavedGame& work);
std::string write_work(const SavedProgram& work);
std::string write_work(const QuizAttempt& work);
std::string write_work(const CourseAttempt& work);

/// False if the text is damaged, or of a later version.
bool read_work(std::string_view text, SavedGame& work);
bool read_work(std::string_view text, SavedProgram& work);
bool read_work(std::string_view text, QuizAttempt& work);
bool read_work(std::string_view text, CourseAttempt& work);

/// The members of a JSON object that are strings. None if it is damaged.
Settings read_strings(std::string_view json);

}  // namespace queens::pages
