#include "count/listing_plan.hpp"

#include <stdexcept>

#include "board/geometry.hpp"
#include "queens/check.hpp"
#include "queens/count.hpp"
#include "solve/completion.hpp"

namespace queens::counting {
namespace {

class ListingCounter final : public UnitCounter {
 public:
  explicit ListingCounter(const Board& board) : board_(board) {}

  std::optional<BigCount> count(std::uint64_t /*unit*/, const std::stop_token& stop) override {
    return count_by_listing(board_, {stop});
  }

 private:
  const Board& board_;
};

class ListingPlan final : public Plan {
 public:
  explicit ListingPlan(Board board) : board_(std::move(board)) {}

  const std::vector<Band>& bands() const override { return bands_; }
  std::string fingerprint() const override { return "listing"; }
  std::unique_ptr<UnitCounter> fast_counter() const override {
    return std::make_unique<ListingCounter>(board_);
  }
  std::unique_ptr<UnitCounter> plain_counter() const override {
    throw std::logic_error("a listed count is never saved, and so never audited");
  }

 private:
  Board board_;
  std::vector<Band> bands_ = {{{0, 1}, 1}};
};

}  // namespace

std::unique_ptr<Plan> make_listing_plan(const Board& board) {
  constexpr int max_open_squares = max_count_size * max_count_size;
  if (is_empty(board) || (check(board, 0).is_legal() && !Remainder(board).allows_at_most(max_open_squares))) {
    throw InputError("a board larger than " + std::to_string(max_count_size) +
                     " can be counted only if at most " + std::to_string(max_open_squares) +
                     " squares are open; pin more queens");
  }
  return std::make_unique<ListingPlan>(board);
}

}  // namespace queens::counting
