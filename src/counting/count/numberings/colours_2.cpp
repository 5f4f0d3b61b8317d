// colours-2: the colour split in necklaces on an empty board of even size, and otherwise in sets, in tiles as
// large as the megabytes allow. Frozen: see record.hpp.
#include <cmath>

#include "count/numberings/shared.hpp"

namespace queens::counting {
namespace {
namespace second {

// Allows for a list that is copied while it is built, and for necklaces that have more placements than most.
std::uint64_t bytes_for(std::uint64_t rows, std::uint64_t columns, int size, int queens) {
  const std::uint64_t lines = size / 2, others = lines - queens, sets = columns * lines * lines;
  const std::uint64_t black = typical_placements(size, queens),
                      white = typical_placements(size, static_cast<int>(others));
  const std::uint64_t shapes = 4 * (queens * queens + others * others), bytes_per_cell = size < 26 ? 2 : 4;
  const std::uint64_t building = 16 * black + 10 * white,
                      counting = 11 * (black + white) + columns * shapes * bytes_per_cell;
  const std::uint64_t inner = 16 * black + 4 * columns * shapes;
  return (48 << 20) + sets * (rows * std::max(building, counting) + inner);
}

std::vector<Tiling> tilings(const Problem& problem, int queens) {
  const int size = problem.size();
  const auto fits = [&](std::uint64_t rows, std::uint64_t columns) {
    return rows * columns * size * size / 4 <= 1 << 16 &&
           bytes_for(rows, columns, size, queens) <= std::uint64_t{problem.megabytes} << 20;
  };
  if (!problem.symmetric || size % 2 == 1 || (4 * queens >= size && !fits(1, 1)))
    return tile_sets(problem, queens, limits_for_megabytes(problem));
  return tile_necklaces(size, queens, size < 24 ? 21 : size < 26 ? 16 : size < 28 ? 6 : 3, fits);
}

// Nanoseconds, fitted to timed units on one AVX2 core at 3 GHz.
constexpr double per_unit = 100'000, per_term = 1.3;
constexpr double per_inner_set = 100, per_inner_placement = 30;
/// A visit is an outer placement with 64 inner sets in the dense join, and with all in the sparse one.
constexpr double per_dense_visit = 5, per_dense_layer = 4.5, per_sparse_visit = 4, per_sparse_layer = 5;
/// An outer list of this length has the usual survival. It falls with the square root of the length.
constexpr double usual_outers = 6e6;
/// Pins take busy diagonals, which leaves worse pivots.
constexpr double slowdown_for_pins = 2;

double nanoseconds(const Workload& work, Workload::Quarters colour, bool necklaces) {
  auto& [outer, inner] = colour;
  double joined = 1;  // The share of the outer list that an inner set meets.
  if (necklaces) {
    const double lines = line_count(work.size, 0), width = lines + inner.queens;
    joined = 2 * inner.queens / width;
    joined *= joined;
    outer.sets = outer.sets * lines * lines;
    inner.sets = inner.sets * width * width;
  }
  const double outers = joined * outer.sets * work.placements(outer), per_set = work.placements(inner);
  const double surviving =
      std::min(1.0, work.usual_survival(colour.queens()) * std::sqrt(usual_outers / (outers + 1)));
  const double listing = inner.sets * (per_inner_placement * per_set + per_inner_set),
               layers = per_set * surviving / 8;
  // In the sparse join, each further queen leaves fewer fits to visit.
  if (const int lead = 2 * colour.queens() - work.size; lead >= 6)
    return listing +
           outers * (per_sparse_visit + per_sparse_layer * layers * inner.sets / 64 / std::min(lead - 5, 6));
  return listing + outers * std::ceil(inner.sets / 64) * (per_dense_visit + per_dense_layer * layers);
}

double unit_seconds(const Problem& problem, const ColourUnit& unit) {
  const Workload work(problem, unit);
  const bool necklaces = unit.kind == UnitKind::necklaces;
  const double lines = line_count(work.size, 0);
  const double terms =
      work.rows * work.evens * work.odds * (necklaces ? 4 * lines * lines * lines * lines : 1);
  return 1e-9 * (work.open_share < 1 ? slowdown_for_pins : 1) *
         (per_unit + per_term * terms + nanoseconds(work, work.black, necklaces) +
          nanoseconds(work, work.white, necklaces));
}

constexpr double megabytes_prepared_per_second = 100;

constexpr ColourRules rules{tilings, unit_seconds, [](const Problem& problem, double whole, double) {
                              return even_batch_seconds(whole,
                                                        problem.megabytes / megabytes_prepared_per_second);
                            }};

}  // namespace second
}  // namespace

const Numbering colours_2{.name = "colours-2",
                          .plan = make_colour_plan<second::rules>,
                          .useful_megabytes =
                              [](int size) {
                                return size < 22 ? 256U : size < 24 ? 512U : size < 26 ? 1024U : 2048U;
                              },
                          .megabytes_for_parts = 1024,
                          .plain_slowdown = [](int size) { return size < 24 ? 150.0 : 1000.0; },
                          .has_necklaces = [](int size) { return size % 2 == 0 && size <= 30; }};

}  // namespace queens::counting
