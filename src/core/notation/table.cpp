// Pairs in the columns of a table, among whatever other columns it has.
#include <functional>
#include <utility>

#include "notation/phrase.hpp"
#include "notation/text.hpp"
#include "notation/vocabulary.hpp"

namespace queens::notation {

std::optional<Table> Table::headed_by(std::string_view text) {
  const auto place_of = [text](bool (*names)(std::string_view)) {
    for (std::string_view rest = text; !rest.empty(); take_while(rest, std::not_fn(is_letter))) {
      const std::string_view word = take_while(rest, is_letter);
      if (word.size() > 1 && names(word)) return static_cast<std::size_t>(word.data() - text.data());
    }
    return std::string_view::npos;
  };
  const std::size_t row = place_of(names_row);
  const std::size_t column = place_of(names_column);
  if (std::max(row, column) == std::string_view::npos || std::ranges::any_of(text, is_digit))
    return std::nullopt;
  const char separator = field_separator(text);
  const Texts fields = fields_of(text, separator);
  const auto field_at = [&](std::size_t place) -> std::size_t {
    return std::ranges::count_if(fields,
                                 [&](std::string_view field) { return field.data() <= &text[place]; }) -
           1;
  };
  // A sentence only gives the order.
  const bool is_sentence =
      field_at(row) == field_at(column) || (separator == '\0' && fields.size() >= least_cells);
  if (is_sentence) return row < column ? Table{} : Table{2, 1, 0};
  return Table{fields.size(), field_at(row), field_at(column), separator};
}

std::optional<Row> Table::pair_in(std::string_view text, int line) const {
  const char used = is_one_of(separator, text) ? separator : field_separator(text);
  Texts values = fields_of(text, used);
  const bool has_separator = used != '\0';
  if (!has_separator && values.size() == fields + 1)
    values.erase(values.begin());  // An index, as pandas prints.
  if (values.size() == 2 && fields != 2) return (row < column ? Table{} : Table{2, 1, 0}).pair_in(text, line);
  // Text in another column may hold separators of its own, but more numbers than the heading has fields are a
  // list.
  const bool is_as_wide = has_separator
                              ? std::cmp_less_equal(std::ranges::count_if(values, is_number), fields)
                              : values.size() == fields;
  if (!is_as_wide || values.size() <= std::max(row, column)) return std::nullopt;
  const std::vector<Token> first = tokenise(values[row]);
  const std::vector<Token> second = tokenise(values[column]);
  const bool has_row = shape_of(first) == "n";
  const bool has_column = shape_of(second) == "n";
  if (has_row && has_column) return Row{Row::pair, {first[0].cell, second[0].cell}};
  if (has_separator && has_row != has_column && !is_among(values[0], {"total", "sum"}))
    refuse_slip(line, values[has_row ? column : row]);
  return std::nullopt;
}

}  // namespace queens::notation
