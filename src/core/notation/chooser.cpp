#include "notation/chooser.hpp"

#include <fmt/format.h>

#include <array>

#include "notation/limits.hpp"
#include "notation/writers.hpp"

namespace queens::notation {
namespace {

/// The order does not matter.
constexpr std::array recognisers = {&list_in_a_row,  &numbered_list, &wrapped_list,     &lone_number,
                                    &sat_model,      &drawn_grid,    &spaced_grid,      &ruler,
                                    &decoration,     &stated_size,   &pairs_of_numbers, &chess_squares,
                                    &csplib_instance};

std::string_view name_of(std::optional<Notation> notation) {
  return notation_names[static_cast<int>(notation.value_or(Notation::list))];
}

struct Choice {
  const Recogniser* recogniser = nullptr;
  const Recogniser* rival = nullptr;
  Claim claim;
};

Choice choose_one(Rows rows, const Reader& reader) {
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
    const auto [recogniser, rival, claim] = choose_one(rows, reader_);
    if (ran_out && !at_end) break;
    const int line = rows.front().line;
    if (recogniser == nullptr) {
      const auto from = reader_.options().from;
      fail(line, from ? fmt::format("is not what --from {} reads", name_of(from))
                      : "is neither a list nor a row of a grid");
    }
    if (rival != nullptr) {
      fail(line, fmt::format("starts a board that reads in two ways; say --from {} or --from {}",
                             name_of(recogniser->notation), name_of(rival->notation)));
    }
    recogniser->read(rows, claim.rows, reader_);
    taken += claim.rows;
  }
  held.erase(held.begin(), held.begin() + static_cast<std::ptrdiff_t>(taken));
  rows_ = std::move(held);
  wanted_ = std::min(2 * rows_.size(), max_rows);
}

}  // namespace queens::notation
