#include "audit/choice.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "audit/slices.hpp"
#include "board/geometry.hpp"
#include "board/random.hpp"

namespace queens::audit {
namespace {

// By default this many batches, or as many as the fast method would count in this long if that is more.
constexpr double usual_sample = 8;
constexpr double usual_sample_seconds = 2;
// A fast recount says nothing about the method, so some of the time goes to slices, which do.
constexpr double share_for_slices = 0.2;
constexpr double usual_slices = 64;
constexpr double most_slices = 100'000;

// Selection sampling (Knuth's Algorithm S): every set of `wanted` batches is as likely as any other.
std::vector<std::uint64_t> draw_batches(const Draw& draw, std::uint64_t wanted, counting::Part part) {
  std::vector<std::uint64_t> unconfirmed;
  std::vector<std::uint64_t> confirmed;
  for (std::uint64_t batch = 0; batch < draw.pool.whole().batches; ++batch) {
    if (draw.pool.has(batch) && counting::Part::holding(batch, part.count) == part)
      (std::ranges::binary_search(draw.confirmed, batch) ? confirmed : unconfirmed).push_back(batch);
  }
  Random random(draw.seed);
  std::vector<std::uint64_t> drawn;
  for (const std::vector<std::uint64_t>* batches : {&unconfirmed, &confirmed}) {
    auto left = static_cast<std::uint32_t>(batches->size());
    for (const std::uint64_t batch : *batches) {
      if (random.below(left--) < wanted - drawn.size()) drawn.push_back(batch);
    }
  }
  return drawn;
}

double mean_cost(const counting::Tally& pool) {
  return pool.batches_done > 0 ? pool.cost_done / static_cast<double>(pool.batches_done)
                               : pool.cost / static_cast<double>(pool.batches);
}

CountMethod method_for(const Request& request, const counting::Job& job, const counting::Tally& pool) {
  if (request.method) return *request.method;
  if (request.sample || !request.batches.empty()) return CountMethod::plain;
  const double cost = request.names_machine() ? pool.cost_done : usual_sample * mean_cost(pool);
  return cost * slowdown(job, CountMethod::plain) <= request.budget() ? CountMethod::plain
                                                                      : CountMethod::fast;
}

std::uint64_t sample_size(const Request& request, const counting::Job& job, CountMethod method,
                          const counting::Tally& pool) {
  if (request.sample) return *request.sample;
  if (!request.batches.empty()) return 0;
  if (request.names_machine() && !request.core_seconds) return Request::every_batch;
  const double affordable = method == CountMethod::plain
                                ? std::max(1.0, request.budget() / slowdown(job, method) / mean_cost(pool))
                                : request.budget() * (1 - share_for_slices) / mean_cost(pool);
  const double usual = std::max(usual_sample, usual_sample_seconds / mean_cost(pool));
  return static_cast<std::uint64_t>(std::min({affordable, request.core_seconds ? affordable : usual, 1e9}));
}

std::uint64_t slice_count(const Request& request, CountMethod method, const counting::Job& job) {
  if (request.slices) return *request.slices;
  if (method == CountMethod::plain) return 0;
  const double affordable = request.budget() * share_for_slices / slice_seconds(job);
  return static_cast<std::uint64_t>(
      std::clamp(affordable, 1.0, request.core_seconds ? most_slices : usual_slices));
}

void keep_part(std::vector<std::uint64_t>& items, counting::Part part) {
  const std::uint64_t kept = part.batches_before(items.size());
  for (std::uint64_t round = 0; round < kept; ++round) items[round] = items[part.batch_in_round(round)];
  items.resize(kept);
}

}  // namespace

std::string Request::to_string() const {
  std::string text = seed ? fmt::format(" --seed {}", *seed) : "";
  if (sample) text += sample == every_batch ? " --all" : fmt::format(" --sample {}", *sample);
  for (const std::uint64_t batch : batches) text += fmt::format(" --batch {}", batch);
  if (host) text += " --host " + *host;
  if (rank) text += fmt::format(" --rank {}", *rank);
  if (method) text += method == CountMethod::plain ? " --method plain" : " --method fast";
  if (slices) text += fmt::format(" --slices {}", *slices);
  if (core_seconds) text += fmt::format(" --core-time {}", *core_seconds);
  if (!part.is_whole()) text += " --part " + part.to_string();
  if (redo) text += " --redo";
  return text.erase(0, 1);
}

Choice choose(const Request& request, const counting::Job& job, const Draw& draw,
              const std::vector<std::uint64_t>& suspects) {
  Choice choice{method_for(request, job, draw.pool.whole())};
  const std::uint64_t wanted = sample_size(request, job, choice.method, draw.pool.whole());
  if (request.seed || wanted >= draw.pool.whole().batches_done) {
    choice.batches = draw_batches({draw.pool, draw.seed}, wanted, {});
    keep_part(choice.batches, request.part);
  } else {
    // Parts with no seed in common stay apart by drawing from batches of their own.
    choice.batches = draw_batches(draw, request.part.batches_before(wanted), request.part);
  }
  choice.drawn = choice.batches.size();
  for (std::vector<std::uint64_t> named : {request.batches, suspects}) {
    sort_distinct(named);
    keep_part(named, request.part);
    choice.batches.insert(choice.batches.end(), named.begin(), named.end());
  }
  sort_distinct(choice.batches);

  Random random(draw.seed);
  choice.slices.resize(slice_count(request, choice.method, job));
  for (std::uint64_t& seed : choice.slices) seed = random.next();
  keep_part(choice.slices, request.part);
  return choice;
}

}  // namespace queens::audit
