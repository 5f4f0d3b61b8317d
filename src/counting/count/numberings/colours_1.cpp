// colours-1: the colour split in sets of lines, within 256 MB a thread. Frozen: see record.hpp.
#include <cmath>

#include "count/numberings/shared.hpp"

namespace queens::counting {
namespace {
namespace first {

// Nanoseconds, fitted to timed units on one AVX-512 core at 2.6 GHz.
constexpr double per_unit = 60'000, per_term = 0.8;
constexpr double per_inner_set = 50, per_inner_placement = 20;
/// For an outer placement and a block of 64 inner sets, and then for each survivor in one of those.
constexpr double per_dense_visit = 3.3, per_dense_survivor = 0.25;
/// For an outer placement, and then for each survivor in all inner sets.
constexpr double per_sparse_visit = 2.8, per_sparse_survivor = 0.001;

double nanoseconds(const Workload& work, Workload::Quarters colour) {
  const auto& [outer, inner] = colour;
  const double outers = outer.sets * work.placements(outer), inners = inner.sets * work.placements(inner);
  const double listing = per_inner_placement * inners + per_inner_set * inner.sets;
  const double surviving = work.usual_survival(colour.queens());
  if (2 * colour.queens() - work.size >= (work.size < 29 ? 6 : 4))
    return listing + outers * (per_sparse_visit + per_sparse_survivor * inners * surviving);
  return listing + outers * std::ceil(inner.sets / 64) *
                       (per_dense_visit + per_dense_survivor * work.placements(inner) * surviving);
}

constexpr ColourRules rules{
    .tilings = [](const Problem& problem,
                  int queens) { return tile_sets(problem, queens, {14'000, 3'000'000, 7'000'000, 1024}); },
    .unit_seconds =
        [](const Problem& problem, const ColourUnit& unit) {
          const Workload work(problem, unit);
          return 1e-9 * (per_unit + per_term * work.rows * work.evens * work.odds +
                         nanoseconds(work, work.black) + nanoseconds(work, work.white));
        },
    .batch_seconds = [](const Problem&, double whole, double) { return even_batch_seconds(whole, 1); }};

}  // namespace first
}  // namespace

const Numbering colours_1{.name = "colours-1", .plan = [](std::string label, const Problem& problem) {
                            return make_colour_plan<first::rules>(std::move(label),
                                                                  {problem.open, problem.symmetric, 256});
                          }};

}  // namespace queens::counting
