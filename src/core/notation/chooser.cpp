#include "notation/chooser.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "notation/drawing.hpp"
#include "notation/limits.hpp"
#include "notation/writers.hpp"

namespace queens::notation {
namespace {

/// The order does not matter.
constexpr std::array recognisers = {&list_in_a_row,   &numbered_list, &wrapped_list,     &lone_number,
                                    &sat_model,       &drawn_grid,    &spaced_grid,      &ruler,
                                    &decoration,      &stated_size,   &pairs_of_numbers, &chess_squares,
                                    &csplib_instance, &padded_arrays, &region_map};

std::string_view name_of(std::optional<Notation> notation) {
  return notation_names[static_cast<int>(notation.value_or(Notation::list))];
}

struct Choice {
  const Recogniser* recogniser = nullptr;
  const Recogniser* rival = nullptr;
  Claim claim;
};

/// Most rows are one more list like the last. No other recogniser claims such a row, so none need be asked.
bool continues_lists(const Row& row, const Reader::Context& context) {
  const Cells cells = row.cells;
  return context.last_notation == Notation::list && context.last_size == std::ssize(cells) &&
         !context.counter && !context.has_ruler && cells.size() > least_cells && row.kind == Row::plain &&
         row.number < 0 && !row.after_gap && !row.is_drawn && !row.is_rule &&
         row.highest <= context.last_size && cells.front() >= 0 && cells.back() >= 0 &&
         !std::ranges::is_sorted(cells.subspan(1)) && !is_grid_like(&row);
}

Choice choose_one(Rows rows, const Reader& reader) {
  if (reader.boards() > 0 && continues_lists(rows.front(), reader.context))
    return {&list_in_a_row, nullptr, {1}};
  std::optional<Notation> from = reader.options().from;
  if (from == Notation::json && rows.front().in_brackets) from.reset();
  Choice best;
  for (const Recogniser* recogniser : recognisers) {
    if (from && recogniser->notation.value_or(*from) != *from) continue;
    const Claim claim = recogniser->claim(rows, reader);
    if (claim.rows == 0) continue;
    if (best.recogniser == nullptr || claim.explained > best.claim.explained) {
      best = {recogniser, nullptr, claim};
    } else if (claim.explained == best.claim.explained) {
      best.rival = recogniser;
    }
  }
  return best;
}

void read_choice(const Choice& choice, Rows rows, Reader& reader) {
  const int line = rows.front().line;
  const auto from = reader.options().from;
  if (choice.recogniser == nullptr) {
    fail(line, from ? fmt::format("is not what --from {} reads", name_of(from))
                    : "is neither a list nor a row of a grid");
  }
  if (choice.rival != nullptr) {
    fail(line, fmt::format("starts a board that reads in two ways; say --from {} or --from {}",
                           name_of(choice.recogniser->notation), name_of(choice.rival->notation)));
  }
  choice.recogniser->read(rows, choice.claim.rows, reader);
}

}  // namespace

void Chooser::add(Row row) {
  if (rows_.size() == max_rows)
    fail(rows_[0].line, fmt::format("starts a board that is past the limit of {} rows or squares", max_rows));
  rows_.push_back(std::move(row));
  if (rows_.size() >= wanted_) choose(false);
}

void Chooser::choose(bool at_end) {
  // The rows are put back only if no error comes, so that none is read twice.
  std::vector<Row> held = std::move(rows_);
  rows_.clear();
  std::size_t taken = 0;
  while (taken < held.size()) {
    bool ran_out = false;
    const Rows rows(std::span<const Row>(held).subspan(taken), ran_out);
    const Choice choice = choose_one(rows, reader_);
    if (ran_out && !at_end) break;
    const int line = rows.front().line;
    const std::size_t count = std::max<std::size_t>(choice.claim.rows, 1);
    reader_.attempt({line, rows[count - 1]->line}, [&] { read_choice(choice, rows, reader_); });
    taken += count;
  }
  held.erase(held.begin(), held.begin() + static_cast<std::ptrdiff_t>(taken));
  rows_ = std::move(held);
  wanted_ = std::min(2 * rows_.size(), max_rows);
}

}  // namespace queens::notation
