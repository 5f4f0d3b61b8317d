#include "recording/source/notebook.hpp"

#include <algorithm>

#include "notation/text.hpp"
#include "recording/value.hpp"

namespace queens::homework {
namespace {

constexpr std::string_view cell_mark = "# %% cell ";

const Value& member(const Value& record, std::string_view key) {
  static const Value nothing;
  const auto found = std::ranges::find(record.keys, key);
  return found == record.keys.end() ? nothing : record.items[found - record.keys.begin()];
}

std::string_view take_line(std::string_view& text) {
  const std::string_view line = notation::take(text, text.find('\n'));
  notation::consume(text, "\n");
  return line;
}

/// These only measure the Python that follows them.
bool is_measuring(std::string_view magic) {
  return notation::is_among(notation::trimmed(magic, "%"), {"time", "timeit", "prun", "capture"});
}

/// `%time solve(8)` becomes `solve(8)`, and `!pip install numpy` does nothing.
std::string without_magic(std::string_view line) {
  std::string indent(notation::take_while(line, [](char c) { return c == ' ' || c == '\t'; }));
  // A line that goes on from the one above may begin with `% n` or `!= 0`.
  const bool is_magic =
      line.size() > 1 && ((line[0] == '!' && line[1] != '=') ||
                          (line[0] == '%' && (indent.empty() || line.starts_with("%time"))));
  if (!is_magic) return indent.append(line);
  std::string_view rest = line;
  const std::string_view magic = notation::take_word(rest, " ");
  rest = notation::trimmed(rest);
  while (rest.starts_with('-')) {  // -n 10
    notation::take_word(rest, " ");
    notation::skip(rest, " 0123456789");
  }
  const bool keeps_code = is_measuring(magic) && !magic.starts_with("%%") && !rest.empty();
  return keeps_code ? indent.append(rest) : indent.append("pass  # ").append(line);
}

}  // namespace

std::optional<std::string> python_of_notebook(std::string_view json) {
  const std::optional<Value> notebook = parse_value(json);
  if (!notebook || member(*notebook, "cells").kind != Value::Kind::list) return std::nullopt;
  const std::string& language = member(member(member(*notebook, "metadata"), "kernelspec"), "language").text;
  if (!language.empty() && !language.starts_with("python")) return std::nullopt;
  std::string python;
  int number = 0;
  for (const Value& cell : member(*notebook, "cells").items) {
    if (member(cell, "cell_type").text != "code") continue;
    python.append(cell_mark).append(std::to_string(++number)).append("\n");
    std::string code = member(cell, "source").text;
    for (const Value& line : member(cell, "source").items) code += line.text;
    std::string_view first = code;
    if (first.starts_with("%%") && !is_measuring(notation::take_word(first, " \n"))) continue;  // %%bash
    for (std::string_view rest = code; !rest.empty();) python += without_magic(take_line(rest)) + '\n';
  }
  return python;
}

std::string place_in_notebook(std::string_view python, int line) {
  if (!python.starts_with(cell_mark)) return "";
  std::string_view cell;
  int within = 0;
  for (; line > 0; --line) {
    std::string_view text = take_line(python);
    ++within;
    if (!notation::consume(text, cell_mark)) continue;
    cell = text;
    within = 0;
  }
  return (std::to_string(within) + " of cell ").append(cell);
}

}  // namespace queens::homework
