#include "pages/counter.hpp"

#include <algorithm>
#include <utility>

namespace queens::pages {

void Counter::start(const Board& board, bool families) {
  end(State::running);
  started_ = context_.now;
  families_of_ = families ? std::optional(board.size) : std::nullopt;
  const int shares = board.size - std::ssize(board.queens) <= quick_size ? 1 : context_.host.count_shares;
  shares_.assign(shares, {});
  for (int share = 0; share < shares; ++share) {
    context_.start_job(slot_of(share), CountShare{board, share, shares},
                       [this, share](const Reply& reply, bool) { take(share, reply); });
  }
}

void Counter::end(State state) {
  // Cancelling a job that is over gives its memory back.
  for (std::size_t share = 0; share < shares_.size(); ++share) context_.cancel_job(slot_of(share));
  shares_.clear();
  state_ = state;
  ended_ = context_.now;
}

void Counter::take(std::size_t share, const Reply& reply) {
  const auto* counted = std::get_if<Counted>(&reply);
  if (counted == nullptr) return end(State::failed);
  shares_[share] = *counted;
  if (!std::ranges::all_of(shares_, [](const Counted& each) { return each.total.has_value(); })) return;
  total_ = 0;
  for (Counted& each : shares_) total_ += *std::exchange(each.total, 0);
  if (!families_of_) return end(State::done);
  shares_[0].total.reset();
  context_.start_job(slot_of(0), CountFamilies{*std::exchange(families_of_, std::nullopt), total_},
                     [this](const Reply& families, bool) { take(0, families); });
}

double Counter::fraction() const {
  double sum = state_ == State::done ? 1 : 0;
  for (const Counted& share : shares_) sum += share.fraction / static_cast<double>(shares_.size());
  return sum;
}

double Counter::seconds() const {
  return std::chrono::duration<double>((state_ == State::running ? context_.now : ended_) - started_).count();
}

std::optional<double> Counter::seconds_left() const {
  if (seconds() < 0.5 || fraction() <= 0 || fraction() >= 1) return std::nullopt;
  return seconds() * (1 - fraction()) / fraction();
}

}  // namespace queens::pages
