// Each piece of work is a JSON object with a version of its own. Squares are a flat list: row, column, row…
#include <nlohmann/json.hpp>

#include "pages/workspace/work.hpp"

namespace queens::pages {
namespace {

using Json = nlohmann::json;
using Squares = std::vector<Square>;

constexpr int work_version = 1;

Json record_of(const Stamp& stamp) {
  Json record;
  record["version"] = work_version;
  record["id"] = stamp.id;
  return record;
}

std::string record_text(const Json& record) {
  return record.dump(-1, ' ', false, Json::error_handler_t::replace);
}

template <class Fill>
bool read_record(std::string_view text, Stamp& stamp, const Fill& fill) {
  try {
    const Json record = Json::parse(text);
    if (record.at("version") != work_version) return false;
    stamp.id = record.at("id");
    fill(record);
    return true;
  } catch (const std::exception&) {
    return false;
  }
}

Json flat_squares(const Squares& squares, std::size_t from = 0) {
  Json numbers = Json::array();
  for (; from < squares.size(); ++from) {
    numbers.push_back(squares[from].row);
    numbers.push_back(squares[from].column);
  }
  return numbers;
}

void append_squares(const Json& numbers, Squares& squares) {
  for (std::size_t at = 0; at < numbers.size(); at += 2)
    squares.push_back({numbers.at(at), numbers.at(at + 1)});
}

/// A move mostly adds a square, so it is saved as how many stay from the list before, and then the rest.
void write_change(const Squares& before, const Squares& after, Json& move) {
  const auto same = static_cast<std::size_t>(std::ranges::mismatch(before, after).in1 - before.begin());
  move.push_back(same);
  move.push_back(flat_squares(after, same));
}

void read_change(const Json& same, const Json& rest, Squares& squares) {
  squares.resize(std::min(squares.size(), same.get<std::size_t>()));
  append_squares(rest, squares);
}

template <class... Values>
Json row_of(const Values&... values) {
  Json row;
  (row.push_back(values), ...);
  return row;
}

}  // namespace

std::string write_work(const SavedGame& work) {
  const Board& problem = work.game.problem();
  Json record = record_of(work.stamp);
  record["n"] = problem.size;
  record["queens"] = flat_squares(problem.queens);
  record["blocked"] = flat_squares(problem.blocked);
  record["excluded"] = Json::array();
  for (const auto [direction, index] : problem.excluded)
    record["excluded"].push_back(row_of(static_cast<int>(direction), index));
  record["puzzle"] = work.puzzle;
  record["previous"] = work.previous;
  record["current"] = work.game.current();
  const game::Game::State empty;
  const game::Game::State* before = &empty;
  for (const game::Game::State& state : work.game.history()) {
    Json& move = record["moves"].emplace_back();
    write_change(before->queens, state.queens, move);
    write_change(before->marks, state.marks, move);
    before = &state;
  }
  return record_text(record);
}

bool read_work(std::string_view text, SavedGame& work) {
  return read_record(text, work.stamp, [&](const Json& record) {
    Board problem{record.at("n")};
    append_squares(record.at("queens"), problem.queens);
    append_squares(record.at("blocked"), problem.blocked);
    for (const Json& line : record.at("excluded")) {
      using enum Diagonal::Direction;
      problem.excluded.push_back({line.at(0) == static_cast<int>(rising) ? rising : falling, line.at(1)});
    }
    std::vector<game::Game::State> history;
    game::Game::State state;
    for (const Json& move : record.at("moves")) {
      read_change(move.at(0), move.at(1), state.queens);
      read_change(move.at(2), move.at(3), state.marks);
      history.push_back(state);
    }
    work.game = game::Game(problem, history, record.at("current"));
    work.puzzle = record.at("puzzle");
    work.previous = record.at("previous");
  });
}

std::string write_work(const SavedProgram& work) {
  Json record = record_of(work.stamp);
  record["name"] = work.name;
  record["source"] = work.source;
  record["input"] = work.input;
  if (!work.arguments.empty()) record["arguments"] = work.arguments;
  for (const auto& [name, text] : work.others) record["others"].push_back(row_of(name, text));
  return record_text(record);
}

bool read_work(std::string_view text, SavedProgram& work) {
  return read_record(text, work.stamp, [&](const Json& record) {
    work.name = record.at("name");
    work.source = record.at("source");
    work.input = record.at("input");
    work.arguments = record.value("arguments", "");
    for (const Json& file : record.value("others", Json::array()))
      work.others.push_back({file.at(0), file.at(1)});
  });
}

std::string write_work(const QuizAttempt& work) {
  const lesson::Quiz& quiz = work.quiz;
  Json record = record_of(work.stamp);
  record["subject"] = work.subject;
  record["title"] = work.title;
  record["attempt"] = work.number;
  if (quiz.first) record["first"] = *quiz.first;
  record["reached"] = quiz.reached;
  record["step"] = quiz.furthest_step;
  record["ended"] = quiz.ended;
  record["answers"] = Json::array();
  for (const auto& [question, answer] : quiz.answers)
    record["answers"].push_back(row_of(question, answer.in_time, answer.right, answer.passed));
  return record_text(record);
}

bool read_work(std::string_view text, QuizAttempt& work) {
  return read_record(text, work.stamp, [&](const Json& record) {
    lesson::Quiz& quiz = work.quiz;
    work.subject = record.at("subject");
    work.title = record.at("title");
    work.number = record.at("attempt");
    if (record.contains("first")) quiz.first = record.at("first").get<std::uint64_t>();
    quiz.reached = record.at("reached");
    quiz.furthest_step = record.at("step");
    quiz.ended = record.at("ended");
    for (const Json& row : record.at("answers")) quiz.answers[row.at(0)] = {row.at(1), row.at(2), row.at(3)};
  });
}

std::string write_work(const CourseAttempt& work) {
  Json record = record_of(work.stamp);
  record["subject"] = work.subject;
  record["title"] = work.title;
  record["attempt"] = work.number;
  record["stop"] = work.stop;
  record["finished"] = work.finished;
  record["put_away"] = work.put_away;
  for (const auto& [done, score, is_final] : work.results)
    record["results"].push_back(
        row_of(done, score.right, score.asked, score.passed, score.skipped, is_final));
  return record_text(record);
}

bool read_work(std::string_view text, CourseAttempt& work) {
  return read_record(text, work.stamp, [&](const Json& record) {
    work.subject = record.at("subject");
    work.title = record.at("title");
    work.number = record.at("attempt");
    work.stop = record.at("stop");
    work.finished = record.at("finished");
    work.put_away = record.at("put_away");
    for (const Json& row : record.at("results"))
      work.results.push_back({row.at(0), {row.at(1), row.at(2), row.at(3), row.at(4)}, row.at(5)});
  });
}

Settings read_strings(std::string_view json) {
  const Json object = Json::parse(json, nullptr, false);
  Settings strings;
  if (!object.is_object()) return strings;
  for (const auto& [name, value] : object.items()) {
    if (value.is_string()) strings[name] = value;
  }
  return strings;
}

}  // namespace queens::pages
