#include "count/kernel/outer_list.hpp"

#include <bit>
#include <numeric>

namespace queens::counting {
namespace {

using Rows = std::vector<std::vector<Diagonals>>;

// Divides placements into pieces by their leading bits.
class Partition {
 public:
  struct Piece {
    Diagonals pivots;
    int top_bit;
    std::uint32_t first, end;
  };

  Partition(const Rows& rows, std::size_t total, std::size_t largest_group)
      // The rare placements that avoid nearly all busy diagonals need some more bits than the average.
      : key_bits_(std::min(20, static_cast<int>(std::bit_width(total / largest_group)) + 7)),
        largest_group_(largest_group),
        before_key_((1 << key_bits_) + 1),
        piece_of_key_(1 << key_bits_) {
    for (const auto& row : rows) {
      for (const Diagonals placement : row) ++before_key_[key(placement) + 1];
    }
    std::partial_sum(before_key_.begin(), before_key_.end(), before_key_.begin());
    halve(0, key_bits_);
    for (const Piece& piece : pieces_) next_.push_back(piece.first);
  }

  const std::vector<Piece>& pieces() const { return pieces_; }
  /// The next free position in the placement's piece.
  std::size_t claim(Diagonals placement) { return next_[piece_of_key_[key(placement)]]++; }

 private:
  std::size_t key(Diagonals placement) const { return placement >> (64 - key_bits_); }

  void halve(std::size_t first_key, int open_bits) {
    const std::size_t keys = std::size_t{1} << open_bits;
    const std::uint32_t first = before_key_[first_key], end = before_key_[first_key + keys];
    if (end - first > largest_group_ && open_bits > 0) {
      halve(first_key, open_bits - 1);
      halve(first_key + keys / 2, open_bits - 1);
    } else if (first != end) {
      std::fill_n(&piece_of_key_[first_key], keys, static_cast<std::uint32_t>(pieces_.size()));
      pieces_.push_back({Diagonals{first_key} << (64 - key_bits_), 63 - key_bits_ + open_bits, first, end});
    }
  }

  int key_bits_;
  std::size_t largest_group_;
  std::vector<std::uint32_t> before_key_, piece_of_key_, next_;
  std::vector<Piece> pieces_;
};

}  // namespace

void OuterList::number_table_rows(std::span<const LineSet> row_sets, std::span<const LineSet> column_sets) {
  std::vector<std::pair<std::uint32_t, std::size_t>> order;
  for (const LineSet& rows : row_sets) {
    for (const LineSet& columns : column_sets)
      order.emplace_back(std::max(rows.rank, columns.rank), order.size());
  }
  std::ranges::sort(order);
  table_rows_.resize(order.size());
  ranks_.clear();
  for (const auto& [rank, pair] : order) {
    table_rows_[pair] = static_cast<std::uint16_t>(ranks_.size());
    ranks_.push_back(rank);
  }
}

bool OuterList::build(std::span<const LineSet> row_sets, std::span<const LineSet> column_sets,
                      std::size_t largest_group, const std::stop_token& stop) {
  const auto same = [](auto a, auto b) { return a.data() == b.data() && a.size() == b.size(); };
  if (same(row_sets, row_sets_) && same(column_sets, column_sets_)) return true;
  row_sets_ = {};
  column_sets_ = column_sets;
  groups_.clear();
  placements_ = std::vector<OuterPlacement>();
  number_table_rows(row_sets, column_sets);

  Rows rows(ranks_.size());
  std::size_t total = 0;
  for (std::size_t row_set = 0; row_set < row_sets.size(); ++row_set) {
    Quarter quarter(squares_, colour_, 1, row_sets[row_set]);
    for (std::size_t column_set = 0; column_set < column_sets.size(); ++column_set) {
      if (stop.stop_requested()) return false;
      std::vector<Diagonals>& row = rows[table_row(row_set, column_set)];
      quarter.list(column_sets[column_set], row);
      total += row.size();
    }
  }

  Partition partition(rows, total, largest_group);
  placements_.resize(total);
  for (std::size_t row = 0; row < rows.size(); ++row) {
    for (const Diagonals placement : rows[row]) {
      placements_[partition.claim(placement)] = {std::bit_cast<decltype(OuterPlacement::parts)>(placement),
                                                 static_cast<std::uint16_t>(row)};
    }
  }
  GroupMaker maker;
  for (const Partition::Piece& piece : partition.pieces()) {
    if (stop.stop_requested()) return false;
    maker.add(piece.pivots, piece.top_bit,
              std::span(placements_).subspan(piece.first, piece.end - piece.first), groups_);
  }
  row_sets_ = row_sets;
  return true;
}

}  // namespace queens::counting
