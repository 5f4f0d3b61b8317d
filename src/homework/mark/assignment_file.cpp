#include <fmt/format.h>
#include <fmt/ranges.h>
#include <toml++/toml.h>

#include "mark/assignment.hpp"
#include "mark/text.hpp"
#include "notation/chess.hpp"

namespace queens::mark {
namespace {

constexpr int assignment_version = 1;
constexpr double most_points = 1e6;
constexpr double most_seconds = 3600;

[[noreturn]] void refuse_at(const toml::source_region& place, std::string_view cause) {
  throw InputError(as_text(fmt::format("line {}: {}", place.begin.line, cause)));
}

/// A table whose keys are all known.
class Keys {
 public:
  Keys(const toml::table& table, std::initializer_list<std::string_view> known) : table_(table) {
    for (const auto& [key, value] : table) {
      if (!notation::is_among(key.str(), known))
        refuse_at(key.source(),
                  fmt::format("'{}' is not a key here; there are {}", key.str(), fmt::join(known, ", ")));
    }
  }

  /// `kind` completes "must be".
  [[noreturn]] void refuse(std::string_view key, std::string_view kind) const {
    if (!table_.contains(key)) refuse_at(table_.source(), fmt::format("this test needs '{}': {}", key, kind));
    refuse_at(table_.get(key)->source(), fmt::format("'{}' must be {}", key, kind));
  }

  template <class Value>
  std::optional<Value> get(std::string_view key, std::string_view kind) const {
    const auto value = table_[key].value_exact<Value>();
    if (!value && table_.contains(key)) refuse(key, kind);
    return value;
  }
  std::optional<std::string> text(std::string_view key) const {
    return get<std::string>(key, "text in quotes");
  }
  bool truth(std::string_view key, bool usual) const {
    return get<bool>(key, "true or false").value_or(usual);
  }

  double number(std::string_view key, double usual, double least, double most) const {
    if (!table_.contains(key)) return usual;
    const double value = table_[key].value_or(-1.0);
    if (!(value >= least && value <= most))
      refuse(key, fmt::format("a number from {:.7g} to {:.7g}", least, most));
    return value;
  }

  /// `read` gives nothing for an item that is no good.
  template <class Read>
  auto list(std::string_view key, std::string_view kind, const Read& read) const {
    std::vector<typename std::invoke_result_t<Read, const toml::node&>::value_type> items;
    if (!table_.contains(key)) return items;
    if (!table_[key].is_array()) refuse(key, kind);
    for (const toml::node& node : *table_[key].as_array()) {
      const auto item = read(node);
      if (!item) refuse(key, kind);
      items.push_back(*item);
    }
    return items;
  }

 private:
  const toml::table& table_;
};

std::optional<Square> square_in(const toml::node& node, int size) {
  std::optional<Square> square;
  if (const toml::array* pair = node.as_array(); pair != nullptr && pair->size() == 2)
    square = {(*pair)[0].value_or(-1), (*pair)[1].value_or(-1)};
  if (node.is_string()) square = notation::parse_chess_square(lower_case(node.as_string()->get()), size);
  const bool fits =
      square && std::min(square->row, square->column) >= 0 && std::max(square->row, square->column) < size;
  return fits ? square : std::nullopt;
}

std::optional<std::string> argument_in(const toml::node& node) {
  return node.is_integer() ? std::to_string(node.as_integer()->get()) : node.value_exact<std::string>();
}

/// Its totals are left to work out. `test` brings what holds unless the table says otherwise.
Test read_test(const toml::table& table, Test test) {
  const Keys keys(table, {"name", "size", "expect", "points", "hidden", "input", "arguments", "queens",
                          "blocked", "recursion", "time_limit"});
  const std::string sizes = fmt::format("a whole number from 1 to {}", max_board_size);
  const std::int64_t size = keys.get<std::int64_t>("size", sizes).value_or(0);
  if (size < 1 || size > max_board_size) keys.refuse("size", sizes);
  Board& problem = test.task.problem = {static_cast<int>(size)};
  const auto expect = std::ranges::find(expect_names, table["expect"].value_or(std::string_view()));
  if (expect == expect_names.end())
    keys.refuse("expect", fmt::format("one of \"{}\"", fmt::join(expect_names, "\", \"")));
  test.task.expect = static_cast<Expect>(expect - expect_names.begin());

  const auto on_board = [&](const toml::node& node) { return square_in(node, problem.size); };
  constexpr std::string_view squares = R"(a list of squares on the board, such as ["b4", [0, 2]])";
  problem.queens = keys.list("queens", squares, on_board);
  problem.blocked = keys.list("blocked", squares, on_board);
  test.name = as_text(keys.text("name").value_or(test.name));
  test.input = keys.text("input");
  test.arguments = keys.list("arguments", R"(a list, such as ["-n", "8"])", argument_in);
  test.points = keys.number("points", test.points, 0, most_points);
  test.seconds = keys.number("time_limit", test.seconds, 0.1, most_seconds);
  test.is_hidden = keys.truth("hidden", false);
  test.needs_recursion = keys.truth("recursion", test.needs_recursion);
  return test;
}

}  // namespace

std::optional<Assignment> read_assignment(std::string_view text, const ReadOptions& reading,
                                          const CountOptions& counting) {
  toml::table file;
  try {
    file = toml::parse(notation::to_utf8(text));
  } catch (const toml::parse_error& error) {
    refuse_at(error.source(), error.description());
  }
  if (const int version = file["version"].value_or(assignment_version); version > assignment_version)
    throw InputError(fmt::format("it has version {}, which needs a newer queens", version));
  const Keys keys(file, {"version", "title", "recursion", "time_limit", "test"});
  if (keys.get<std::int64_t>("version", "1").value_or(1) < 1) keys.refuse("version", "1");
  Test usual;
  usual.seconds = keys.number("time_limit", usual.seconds, 0.1, most_seconds);
  usual.needs_recursion = keys.truth("recursion", false);
  Assignment assignment{as_text(keys.text("title").value_or("")), {}};
  if (!file["test"].is_array_of_tables())
    throw InputError("it needs at least one test, which begins with the line [[test]]");

  const toml::array& tables = *file["test"].as_array();
  for (const toml::node& table : tables) {
    usual.name = fmt::format("Test {}", assignment.tests.size() + 1);
    assignment.tests.push_back(read_test(*table.as_table(), usual));
  }
  // Counting may take long, so it waits until the whole file is known to be right.
  for (std::size_t index = 0; index < tables.size(); ++index) {
    Task& task = assignment.tests[index].task;
    try {
      const std::optional<Task> whole = make_task(task.problem, task.expect, reading, counting);
      if (!whole) return std::nullopt;
      task = *whole;
    } catch (const InputError& error) {
      refuse_at(tables[index].source(), error.what());
    }
  }
  return assignment;
}

std::string_view example_assignment() {
  return R"(# An assignment for `queens mark CLASS --assignment FILE --out FOLDER`.
version = 1
title = "Homework 3"  # In a Canvas gradebook, this names the column to fill in.

# These hold for every test that does not set them itself.
recursion = false     # true: the search must be a function that calls itself.
time_limit = 10       # Seconds of processor time.

[[test]]
name = "Eight queens"
size = 8              # It is typed in as the input. If that gets no answer, it is tried as an argument.
expect = "all"        # Or "one", "unique", "count" or "last".
points = 4            # 1 unless it is given.

[[test]]
size = 6
expect = "all"
points = 6
hidden = true         # Students see neither its size nor its input, so a stored answer fails it.

# [[test]]
# size = 4
# expect = "one"
# queens = ["b4"]     # Pinned, by chess name or as [row, column] from 0.
# blocked = [[3, 3]]
# input = """
# 4
# .Q..
# ....
# ....
# ...*
# """
# arguments = ["--grid"]
)";
}

}  // namespace queens::mark
