#include "recording/tracks.hpp"

#include <algorithm>
#include <bit>
#include <map>
#include <optional>
#include <set>

#include "notation/text.hpp"
#include "notation/unicode.hpp"
#include "recording/value.hpp"

namespace queens::homework {
namespace {

using Kind = Value::Kind;
using Cells = Shape::Cells;

constexpr int widest = 40;
constexpr std::size_t most_tracks = 2000;

int code_of(const std::u32string& letters) {
  std::uint32_t code = 0;
  for (const char32_t letter : letters) code = code * 131 + letter;
  return static_cast<int>(code & 0xFFFFFFF);
}

std::optional<int> cell(const Value& value, Cells& made_of) {
  if (value.kind == Kind::nothing) return Shape::missing;
  if (value.kind == Kind::truth) made_of = Cells::truths;
  if (value.kind == Kind::text) {
    made_of = Cells::letters;
    return code_of(notation::characters(value.text));
  }
  if (value.kind != Kind::integer && value.kind != Kind::truth) return std::nullopt;
  return static_cast<int>(std::clamp<std::int64_t>(value.number, -1'000'000, 1'000'000));
}

/// The cells of a string or a list, or the numbers among an object's fields.
Shape as_row(const Value& value) {
  Shape row{Shape::Kind::row};
  if (value.kind == Kind::text) {
    row.made_of = Cells::letters;
    for (const char32_t letter : notation::characters(value.text))
      row.cells.push_back(static_cast<int>(letter & 0xFFFFFFF));
    return row;
  }
  if (value.kind != Kind::list && value.kind != Kind::record && value.kind != Kind::nothing) return {};
  for (const Value& item : value.items) {
    if (value.kind == Kind::record && item.kind != Kind::integer) continue;
    const std::optional<int> code = cell(item, row.made_of);
    if (!code) return {};
    row.cells.push_back(*code);
  }
  return row;
}

Shape as_table(const std::vector<Value>& items) {
  Shape table{Shape::Kind::table};
  std::vector<Shape> rows;
  for (const Value& item : items) {
    const Shape& row = rows.emplace_back(as_row(item));
    if (row.kind != Shape::Kind::row || row.length() > widest || rows.size() > widest) return {};
    table.width = std::max(table.width, row.length());
    table.made_of = std::max(table.made_of, row.made_of);
  }
  if (table.width == 0) return {Shape::Kind::row};
  for (const Shape& row : rows) {
    for (int column = 0; column < table.width; ++column) table.cells.push_back(row.at(column));
  }
  return table;
}

std::vector<int> numbers_in(const std::string& key) {
  std::vector<int> numbers;
  for (std::size_t at = 0; at < key.size(); ++at) {
    if (!notation::is_digit(key[at])) continue;
    if (at == 0 || !notation::is_digit(key[at - 1])) numbers.push_back(0);
    numbers.back() = std::min(widest, numbers.back() * 10 + key[at] - '0');
  }
  return numbers;
}

/// Keys such as 3 make a row, and keys such as (3, 1) a table.
Shape as_dictionary(const Value& value) {
  Shape shape{Shape::Kind::row};
  for (std::size_t index = 0; index < value.keys.size(); ++index) {
    const std::vector<int> key = numbers_in(value.keys[index]);
    const std::optional<int> code = cell(value.items[index], shape.made_of);
    if (!code || key.empty() || key.size() > 2 || std::ranges::max(key) >= widest) return {};
    if (value.keys[index].starts_with('-')) return {};
    if (key.size() == 2) shape.kind = Shape::Kind::table, shape.width = widest;
    const int at = key.size() == 2 ? key[0] * widest + key[1] : key[0];
    shape.cells.resize(std::max(at + 1, shape.length()), Shape::missing);
    shape.cells[at] = *code;
  }
  return shape;
}

Shape shape_of(const Value& value) {
  if (value.kind == Kind::integer) {
    Cells ignored{};
    return {.kind = Shape::Kind::number, .cells = {*cell(value, ignored)}};
  }
  if (value.kind == Kind::record) return as_dictionary(value);
  if (value.kind == Kind::text) return as_row(value);
  const bool has_rows = std::ranges::any_of(value.items, [](const Value& item) {
    // A string may be a row, such as "..Q.", or one cell, such as "EMPTY".
    const std::u32string letters = notation::characters(item.text);
    return item.kind == Kind::list || item.kind == Kind::record ||
           (letters.size() > 3 && std::set(letters.begin(), letters.end()).size() <= 3);
  });
  if (has_rows) return as_table(value.items);
  if (value.kind == Kind::set && value.items.empty()) return {Shape::Kind::row};
  return value.kind == Kind::list ? as_row(value) : Shape{};
}

class Follower {
 public:
  explicit Follower(const Recording& recording) : recording_(recording), parts_(recording.values.size()) {}

  Tracks follow() {
    auto change = recording_.changes.begin();
    std::vector<std::vector<Variable*>> held(1);  // By each open call.
    for (Index step = 0; step < recording_.steps.size(); ++step) {
      if (step > 0 && recording_.steps[step - 1].kind == Step::Kind::leave) {
        for (Variable* variable : held.back()) set(*variable, {step, recording_.steps[step - 1].frame});
        held.pop_back();
      }
      if (recording_.steps[step].kind == Step::Kind::call) held.emplace_back();
      for (; change != recording_.changes.end() && change->step == step; ++change) {
        const Index function = recording_.frames[change->frame].function;
        Variable& variable =
            variables_.try_emplace({function, change->name}, Variable{function, change->name}).first->second;
        const bool is_new = !variable.values.contains(change->frame);
        if (is_new && change->frame == recording_.steps[step].frame) held.back().push_back(&variable);
        if (!is_new || change->frame == 0 || change->frame == recording_.steps[step].frame)
          set(variable, *change);
      }
    }
    return std::move(tracks_);
  }

 private:
  struct Variable {
    Index function = none;
    Index name = 0;
    std::map<Index, Index> values = {};  ///< By frame; inner calls have higher numbers.
    std::map<std::string, std::size_t> tracks = {};
  };
  using Parts =
      std::vector<std::pair<std::string, Index>>;  ///< Shapes, by the path to them, such as ".cells".

  void split(const Value& value, const std::string& path, Parts& parts) {
    if (value.kind == Kind::record && !value.keys.empty() && is_field_name(value.keys[0])) {
      for (std::size_t index = 0; index < value.keys.size(); ++index) {
        if (is_field_name(value.keys[index]))
          split(value.items[index], path + "." + value.keys[index], parts);
      }
      return;
    }
    Shape shape = shape_of(value);
    if (shape.kind == Shape::Kind::other) return;
    const auto [entry, is_new] = numbers_.try_emplace(shape, static_cast<Index>(tracks_.shapes.size()));
    if (is_new) tracks_.shapes.push_back(std::move(shape));
    parts.emplace_back(path, entry->second);
  }

  const Parts& parts_of(Index value) {
    if (!parts_[value]) split(parse_value(recording_.values[value]).value(), "", parts_[value].emplace());
    return *parts_[value];
  }

  void set(Variable& variable, const Change& change) {
    if (change.value == none) {
      variable.values.erase(change.frame);
    } else {
      variable.values[change.frame] = change.value;
    }
    if (variable.values.empty()) return;
    for (const auto& [path, shape] : parts_of(variable.values.rbegin()->second)) {
      if (tracks_.all.size() == most_tracks && !variable.tracks.contains(path)) continue;
      const auto [entry, is_new] = variable.tracks.try_emplace(path, tracks_.all.size());
      if (is_new) tracks_.all.push_back({recording_.names[variable.name] + path, variable.function});
      std::vector<Sample>& samples = tracks_.all[entry->second].samples;
      // The calls that share a list report its change one after another, and only the last is settled.
      if (!samples.empty() && samples.back().step == change.step) samples.pop_back();
      if (samples.empty() || samples.back().shape != shape) samples.push_back({change.step, shape});
    }
  }

  const Recording& recording_;
  Tracks tracks_;
  std::vector<std::optional<Parts>> parts_;
  std::map<Shape, Index> numbers_;
  std::map<std::pair<Index, Index>, Variable> variables_;
};

/// A list that holds 1, 2, 4 and 8 at times, but only ever single bits, names its columns by them.
void read_bits_as_columns(Tracks& tracks, Track& track) {
  unsigned seen = 0;
  for (const Sample& sample : track.samples) {
    const Shape& shape = tracks.shape(sample);
    const auto is_bit = [](unsigned cell) { return std::popcount(cell) < 2; };
    if (shape.kind != Shape::Kind::row || !std::ranges::all_of(shape.cells, is_bit)) return;
    for (const int cell : shape.cells) seen |= cell;
  }
  if (seen % 16 != 15) return;
  for (Sample& sample : track.samples) {
    Shape columns = tracks.shape(sample);
    for (int& cell : columns.cells) cell = cell <= 0 ? -1 : std::countr_zero(static_cast<unsigned>(cell));
    sample.shape = static_cast<Index>(tracks.shapes.size());
    tracks.shapes.push_back(std::move(columns));
  }
}

}  // namespace

Tracks follow_variables(const Recording& recording) {
  Tracks tracks = Follower(recording).follow();
  for (Track& track : tracks.all) read_bits_as_columns(tracks, track);
  return tracks;
}

}  // namespace queens::homework
