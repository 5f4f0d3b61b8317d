#include "count/ledger.hpp"

#include <algorithm>
#include <stdexcept>

namespace queens::counting {

void Tally::add(const Batch& batch, double batch_cost) {
  solutions += batch.solutions;
  ++batches_done;
  cost_done += batch_cost;
  seconds_spent += static_cast<double>(batch.microseconds) / 1e6;
}

double Tally::fraction() const { return complete() ? 1 : std::min(cost_done / cost, 1 - 1e-9); }

std::optional<double> Tally::seconds_left() const {
  if (complete()) return 0;
  if (batches_done == 0) return std::nullopt;
  return std::max(0.0, cost - cost_done) * seconds_spent / cost_done;
}

Ledger::Ledger(Layout layout, Part part)
    : layout_(std::move(layout)),
      part_(part),
      done_(layout_.batch_count()),
      whole_{layout_.batch_count(), layout_.cost(Part{})},
      of_part_{part.batches_before(layout_.batch_count()), layout_.cost(part)} {}

Ledger::Ledger(Layout layout, Part part, std::vector<bool> done) : Ledger(std::move(layout), part) {
  done_ = std::move(done);
  tally_done(Part{}, whole_);
  tally_done(part, of_part_);
}

void Ledger::tally_done(Part part, Tally& tally) const {
  for (std::size_t tier = 0; tier < layout_.tiers().size(); ++tier) {
    const std::uint64_t first = layout_.first_batch(tier);
    const std::uint64_t end = part.batches_before(layout_.first_batch(tier + 1));
    std::uint64_t done = 0;
    for (std::uint64_t round = part.batches_before(first); round < end; ++round) {
      done += done_[part.batch_in_round(round)] ? 1 : 0;
    }
    tally.batches_done += done;
    tally.cost_done += static_cast<double>(done) * layout_.cost(first);
  }
}

void Ledger::add(const Batch& batch) {
  if (done_.at(batch.number)) throw std::logic_error("batch " + std::to_string(batch.number) + " came twice");
  const double cost = layout_.cost(batch.number);
  whole_.add(batch, cost);
  if (Part::holding(batch.number, part_.count) == part_) of_part_.add(batch, cost);
  done_[batch.number] = true;
}

std::vector<BatchRange> Ledger::gaps(std::size_t limit) const {
  std::vector<BatchRange> found;
  for (auto start = std::ranges::find(done_, false); start != done_.end() && found.size() < limit;) {
    const auto end = std::find(start, done_.end(), true);
    found.push_back({static_cast<std::uint64_t>(start - done_.begin()),
                     static_cast<std::uint64_t>(end - done_.begin()) - 1});
    start = std::find(end, done_.end(), false);
  }
  return found;
}

std::vector<std::uint32_t> Ledger::unfinished_parts(std::uint32_t parts) const {
  std::vector<std::uint32_t> found;
  for (Part part{1, parts}; part.number <= parts; ++part.number) {
    const std::uint64_t rounds = part.batches_before(done_.size());
    std::uint64_t round = 0;
    while (round < rounds && done_[part.batch_in_round(round)]) ++round;
    if (round < rounds) found.push_back(part.number);
  }
  return found;
}

}  // namespace queens::counting
