#include "lesson/lesson.hpp"

#include <charconv>
#include <nlohmann/json.hpp>

namespace queens::lesson {
namespace {

using nlohmann::json;

constexpr std::string_view format_name = "queens-lesson";
constexpr int format_version = 1;

[[noreturn]] void refuse(const std::string& field, const std::string& wanted) {
  throw InputError("the lesson's \"" + field + "\" must be " + wanted);
}

std::string write_squares(const std::vector<Square>& squares) {
  json list = json::array();
  for (const auto [row, column] : squares) list.push_back({row, column});
  return list.dump();
}

std::vector<Square> read_squares(const json& file, const std::string& field, int size) {
  std::vector<Square> squares;
  const auto list = file.find(field);
  if (list == file.end()) return squares;
  const std::string wanted = "a list of [row, column] pairs from 0 to " + std::to_string(size - 1);
  if (!list->is_array()) refuse(field, wanted);
  const auto on_board = [size](const json& value) {
    return value.is_number_unsigned() && std::cmp_less(value.get<std::uint64_t>(), size);
  };
  for (const json& pair : *list) {
    if (!pair.is_array() || pair.size() != 2 || !on_board(pair[0]) || !on_board(pair[1]))
      refuse(field, wanted);
    const Square square{pair[0].get<int>(), pair[1].get<int>()};
    if (std::ranges::find(squares, square) == squares.end()) squares.push_back(square);
  }
  return squares;
}

/// Large numbers are written as strings, because many JSON readers round them; either form is read.
std::uint64_t read_number(const json& file, const std::string& field, std::uint64_t missing) {
  const auto value = file.find(field);
  if (value == file.end()) return missing;
  if (value->is_number_unsigned()) return value->get<std::uint64_t>();
  const std::string digits = value->is_string() ? value->get<std::string>() : "";
  std::uint64_t number = 0;
  const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), number);
  if (error != std::errc{} || end != digits.data() + digits.size())
    refuse(field, "a whole number, 0 or more");
  return number;
}

std::string read_text(const json& file, const std::string& field, const std::string& missing) {
  const auto value = file.find(field);
  if (value == file.end()) return missing;
  if (!value->is_string()) refuse(field, "a string");
  return value->get<std::string>();
}

json parse(std::string_view text) {
  if (text.size() > max_lesson_bytes) throw InputError("the lesson is larger than the limit of 1 MiB");
  try {
    return json::parse(text);
  } catch (const json::parse_error& error) {
    throw InputError("the lesson is not valid JSON, at byte " + std::to_string(error.byte));
  } catch (const json::out_of_range&) {
    throw InputError("the lesson has a number that is too large");
  }
}

}  // namespace

std::vector<Search> Lesson::searches() const {
  const Problem problem(board, goal, seed);
  std::vector<Search> all = {Search(find_algorithm(algorithm), problem)};
  if (!rival.empty()) all.emplace_back(find_algorithm(rival), problem);
  return all;
}

std::string write_lesson(const Lesson& lesson) {
  const Problem problem(lesson.board);
  std::vector<Square> blocked;
  for (int row = 0; row < problem.size(); ++row) {
    for (int column = 0; column < problem.size(); ++column) {
      if (problem.is_blocked({row, column})) blocked.push_back({row, column});
    }
  }
  std::string text;
  const auto field = [&](const std::string& name, const std::string& value) {
    text += (text.empty() ? "{\n  \"" : ",\n  \"") + name + "\": " + value;
  };
  const auto quoted = [](std::string_view value) { return json(value).dump(); };
  field("format", quoted(format_name));
  field("version", std::to_string(format_version));
  field("n", std::to_string(problem.size()));
  field("queens", write_squares(lesson.board.queens));
  field("blocked", write_squares(blocked));
  field("algorithm", quoted(lesson.algorithm));
  if (!lesson.rival.empty()) field("compare", quoted(lesson.rival));
  field("goal", quoted(lesson.goal == Goal::all_solutions ? "all" : "first"));
  field("seed", quoted(std::to_string(lesson.seed)));
  field("step", quoted(std::to_string(lesson.step)));
  return text + "\n}\n";
}

bool is_lesson(std::string_view text) {
  return text.find("\"" + std::string(format_name) + "\"") != std::string_view::npos;
}

Lesson read_lesson(std::string_view text) {
  const json file = parse(text);
  if (!file.is_object() || read_text(file, "format", "") != format_name)
    refuse("format", "\"queens-lesson\"");
  if (read_number(file, "version", 0) != format_version) {
    refuse("version", "1; a later one needs a newer release of queens");
  }
  const std::uint64_t size = read_number(file, "n", 0);
  if (size < 1 || size > max_size) refuse("n", "from 1 to " + std::to_string(max_size));

  Lesson lesson;
  lesson.board.size = static_cast<int>(size);
  lesson.board.queens = read_squares(file, "queens", lesson.board.size);
  lesson.board.blocked = read_squares(file, "blocked", lesson.board.size);
  lesson.algorithm = read_text(file, "algorithm", lesson.algorithm);
  lesson.rival = read_text(file, "compare", "");
  const std::string goal = read_text(file, "goal", "first");
  if (goal != "first" && goal != "all") refuse("goal", R"("first" or "all")");
  lesson.goal = goal == "all" ? Goal::all_solutions : Goal::first_solution;
  lesson.seed = read_number(file, "seed", lesson.seed);
  lesson.step = read_number(file, "step", 0);
  lesson.searches();
  return lesson;
}

}  // namespace queens::lesson
