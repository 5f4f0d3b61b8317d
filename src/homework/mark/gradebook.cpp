// The forms are those of Moodle's mod/assign/gradingtable.php and Canvas's lib/gradebook_importer.rb.
#include "mark/gradebook.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <charconv>
#include <map>
#include <utility>

#include "mark/text.hpp"

namespace queens::mark {
namespace {

/// "100.00", "100,00" or "1,000.00".
std::optional<double> number_in(std::string_view cell) {
  std::string text(cell);
  if (text.find('.') == std::string::npos) std::ranges::replace(text, ',', '.');
  std::erase(text, ',');
  double value = 0;
  const auto [end, error] =
      std::from_chars(text.data(), text.data() + text.size(), value, std::chars_format::fixed);
  return error == std::errc() && end == text.data() + text.size() && value >= 0 ? std::optional(value)
                                                                                : std::nullopt;
}

/// Moodle writes "Participant 657701", in the user's language.
std::string_view last_digits(std::string_view cell) {
  return cell.substr(cell.find_last_not_of("0123456789") + 1);
}

/// Canvas writes "Homework 3 (5120)". Nothing for its other columns.
std::string_view assignment_in(std::string_view heading) {
  const std::size_t bracket = heading.rfind(" (");
  if (bracket == std::string_view::npos || !heading.ends_with(')')) return {};
  return notation::is_number(notation::trimmed(heading.substr(bracket), " ()")) ? heading.substr(0, bracket)
                                                                                : "";
}

}  // namespace

Gradebook::Gradebook(std::string csv, const Assignment& assignment) : csv_(std::move(csv)) {
  if (csv_.starts_with("\xFF\xFE") || csv_.starts_with("\xFE\xFF")) csv_ = notation::to_utf8(csv_);
  split();
  const auto is_numbered = [](const Row& row) { return !last_digits(row[0].text).empty(); };
  if (column_named("id") && (column_named("student") || column_named("lastname"))) {
    find_canvas_columns(assignment);
  } else if (heading_.size() > 3 && !rows_.empty() && std::ranges::all_of(rows_, is_numbered)) {
    find_moodle_columns();
  } else {
    throw InputError("it is neither Moodle's grading worksheet nor Canvas's export of its gradebook");
  }
}

/// A library would give the cells, but not their places, and the rest of the file must keep its very bytes.
void Gradebook::split() {
  separator_ = csv_[std::min(csv_.find_first_of(",;\t"), csv_.size())];
  Row row;
  Cell cell{.from = csv_.starts_with("\xEF\xBB\xBF") ? 3U : 0U};
  bool is_quoted = false;
  for (std::size_t at = cell.from; at <= csv_.size(); ++at) {
    const char c = at < csv_.size() ? csv_[at] : '\n';
    const bool ends_row = c == '\n' || c == '\r';
    if (c == '"' && (is_quoted || notation::trimmed(cell.text).empty() || csv_[at - 1] == '"')) {
      is_quoted = !is_quoted;
      if (is_quoted && at > cell.from && csv_[at - 1] == '"') cell.text += c;
    } else if (is_quoted || (c != separator_ && !ends_row)) {
      cell.text += c;
    } else {
      cell.to = at;
      cell.text = std::string(notation::trimmed(cell.text));
      row.push_back(std::exchange(cell, {.from = at + 1}));
      if (!ends_row) continue;
      if (std::ranges::any_of(row, [](const Cell& each) { return !each.text.empty(); })) rows_.push_back(row);
      row.clear();
    }
  }
  if (is_quoted) throw InputError("it is cut short: a quotation mark is never closed");
  if (rows_.empty()) return;
  heading_ = rows_.front();
  rows_.erase(rows_.begin());
}

std::optional<std::size_t> Gradebook::column_named(std::string_view name) const {
  const auto found =
      std::ranges::find(heading_, name, [](const Cell& cell) { return lower_case(cell.text); });
  return found == heading_.end() ? std::nullopt : std::optional<std::size_t>(found - heading_.begin());
}

void Gradebook::find_moodle_columns() {
  system_ = System::moodle;
  // In any language, the maximum follows the grade, and has one number all the way down.
  const auto is_constant = [&](std::size_t column) {
    return std::ranges::all_of(rows_, [&](const Row& row) {
      return column < row.size() && number_in(row[column].text) && row[column].text == rows_[0][column].text;
    });
  };
  std::size_t maximum = heading_.size() - 1;
  while (maximum > 2 && !is_constant(maximum)) --maximum;
  maximum = column_named("maximum grade").value_or(maximum);
  if (maximum <= 2 || !is_constant(maximum) || column_named("scale"))
    throw InputError("it has no maximum grade; in Moodle, the assignment must be graded in points");
  grade_column_ = column_named("grade").value_or(maximum - 1);
  full_marks_ = *number_in(rows_[0][maximum].text);
  has_decimal_comma_ = rows_[0][maximum].text.find('.') == std::string::npos &&
                       rows_[0][maximum].text.find(',') != std::string::npos;
}

void Gradebook::find_canvas_columns(const Assignment& assignment) {
  system_ = System::canvas;
  id_column_ = *column_named("id");
  std::vector<std::string> headings;
  std::vector<std::size_t> matches;
  const std::string title = lower_case(assignment.title);
  for (std::size_t column = 0; column < heading_.size(); ++column) {
    const std::string& heading = heading_[column].text;
    const std::string_view name = notation::trimmed(assignment_in(heading));
    if (name.empty()) continue;
    headings.push_back(as_text(heading));
    if (title.empty() || title == lower_case(name) || title == lower_case(heading)) matches.push_back(column);
  }
  if (headings.empty())
    throw InputError("it has no assignment; publish the assignment in Canvas, and export again");
  if (matches.size() != 1)
    throw InputError(fmt::format("the assignment's title must name one of its columns: '{}'",
                                 fmt::join(headings, "', '")));
  grade_column_ = matches[0];
  full_marks_ = assignment.points();
  for (const Row& row : rows_) {
    if (std::ranges::count(row, "Points Possible", &Cell::text) == 0 || grade_column_ >= row.size()) continue;
    const std::string& possible = row[grade_column_].text;
    if (!number_in(possible))
      throw InputError(fmt::format("its Points Possible must be a number, not '{}'", as_text(possible)));
    if (number_in(possible) > 0) full_marks_ = *number_in(possible);
    has_decimal_comma_ = possible.find('.') == std::string::npos && possible.find(',') != std::string::npos;
  }
}

std::vector<const Gradebook::Row*> Gradebook::rows_of(const Student& student) const {
  const auto rows_where = [&](const auto& holds) {
    std::vector<const Row*> found;
    for (const Row& row : rows_) {
      if (row.size() > std::max(grade_column_, id_column_) && holds(row)) found.push_back(&row);
    }
    return found;
  };
  // A group's folder has the group's number, which may be some student's too.
  if (const auto group = column_named("group");
      group && system_ == System::moodle && *group < grade_column_) {
    const auto members = rows_where([&](const Row& row) { return row[*group].text == student.name; });
    if (!members.empty()) return members;
  }
  if (student.system == system_ && !student.id.empty())
    return rows_where([&](const Row& row) { return last_digits(row[id_column_].text) == student.id; });
  if (student.system != System::unknown) return {};
  // A folder may bear a name, a login or the start of an address, if that is one student's alone.
  const auto namesakes = rows_where([name = lower_case(student.name), this](const Row& row) {
    return std::any_of(
        row.begin(), row.begin() + static_cast<std::ptrdiff_t>(grade_column_), [&](const Cell& cell) {
          return !notation::is_number(name) && lower_case(cell.text.substr(0, cell.text.find('@'))) == name;
        });
  });
  return namesakes.size() == 1 ? namesakes : std::vector<const Row*>();
}

bool Gradebook::says_late(const Student& student) const {
  const auto status = column_named("status");
  return status && *status < grade_column_ &&
         std::ranges::any_of(
             rows_of(student),
             [&](const Row* row) { return (*row)[*status].text.find(" late") != std::string::npos; });
}

std::string Gradebook::filled_in(std::span<const Marked> all, const Assignment& assignment) const {
  std::map<const Cell*, std::vector<const Marked*>> claims;
  for (const Marked& marked : all) {
    for (const Row* row : rows_of(marked.student)) claims[&(*row)[grade_column_]].push_back(&marked);
  }
  std::string text;
  std::size_t copied = 0;
  for (const Row& row : rows_) {
    const auto claim = grade_column_ < row.size() ? claims.find(&row[grade_column_]) : claims.end();
    if (claim == claims.end()) continue;
    const auto& [cell, owners] = *claim;
    if (owners.size() > 1)
      throw InputError(
          fmt::format("'{}' and '{}' are one student in the gradebook", owners[0]->file, owners[1]->file));
    if (owners[0]->telling_mark().needs_a_person() || lower_case(cell->text) == "ex") continue;
    const double share = assignment.points() > 0 ? owners[0]->score(assignment) / assignment.points() : 0;
    std::string grade = fmt::format("{:.2f}", share * full_marks_);
    if (has_decimal_comma_) std::ranges::replace(grade, '.', ',');
    text.append(csv_, copied, cell->from - copied)
        .append(grade.find(separator_) == std::string::npos ? grade : '"' + grade + '"');
    copied = cell->to;
  }
  return text.append(csv_, copied);
}

}  // namespace queens::mark
