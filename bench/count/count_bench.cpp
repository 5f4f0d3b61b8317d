// Times the kernel and plain backtracking through each colour on the same units, in turns, on one core.
#include <fmt/format.h>

#include <bit>
#include <map>
#include <thread>

#include "board/geometry.hpp"
#include "board/random.hpp"
#include "cluster.hpp"
#include "common/output.hpp"
#include "common/values.hpp"
#include "count/kernel/kernel.hpp"
#include "count/numbering.hpp"
#include "count/numberings/shared.hpp"
#include "count/published.hpp"
#include "count/sample.hpp"
#include "fits.hpp"
#include "pins.hpp"
#include "queens/count.hpp"
#include "timing.hpp"

namespace queens::app {
namespace {

using namespace counting;

struct Settings {
  int from = 16, to = 24;
  std::uint64_t samples = 24;
  int threads = 2;
  bool no_baseline = false;
  std::string numbering;

  std::unique_ptr<Plan> plan(int size) const {
    return make_plan(Board{size}, numbering, {.memory = 2048ULL << 20});
  }
};

struct Comparison {
  double product = 0, baseline = 0;
  std::uint64_t units = 0;
  double spread = 0;  ///< Of the product's seconds.
};

Comparison compare(const Plan& plan, const Settings& settings) {
  const bool whole = plan.seconds() < 1;
  const std::uint64_t units = whole ? plan.unit_count() : settings.samples;
  const auto fast = plan.fast_counter(), plain = plan.plain_counter();
  std::vector<TimedUnit> product, baseline;
  Comparison sums{.units = units};
  for (std::uint64_t index = 0; index < units; ++index) {
    const std::uint64_t unit = whole ? index : sampled_unit(plan, index);
    sums.product += seconds_for([&] { product.push_back(*time_unit(plan, *fast, unit, {})); });
    if (settings.no_baseline) continue;
    sums.baseline += seconds_for([&] { baseline.push_back(*time_unit(plan, *plain, unit, {})); });
    if (product.back().count != baseline.back().count)
      throw std::runtime_error(fmt::format("unit {} differs", unit));
  }
  if (whole) return sums;
  return {extrapolate(plan, product).seconds, baseline.empty() ? 0 : extrapolate(plan, baseline).seconds,
          units, extrapolate(plan, product).spread};
}

ExitStatus print_ratios(const Settings& settings) {
  print_line(fmt::format("One core, {}. Seconds for the whole count; ~ marks a projection from a sample.",
                         instruction_set()));
  print_line(fmt::format("{:>3} {:>11} {:>6} {:>11} {:>6} {:>7}  {}", "n", "product", "spread", "baseline",
                         "ratio", "growth", "units"));
  double previous = 0;
  for (int size = settings.from; size <= settings.to; ++size) {
    const std::unique_ptr<Plan> plan = settings.plan(size);
    const auto [product, baseline, units, spread] = compare(*plan, settings);
    const auto cell = [](double value, const std::string& text) { return value > 0 ? text : "-"; };
    const char* const mark = units == plan->unit_count() ? "" : "~";
    print_line(fmt::format("{:>3} {:>11} {:>6} {:>11} {:>6} {:>7}  {} of {}, {}", size,
                           fmt::format("{}{:.4g}", mark, product),
                           cell(spread, fmt::format("±{:.0f}%", 100 * spread / product)),
                           cell(baseline, fmt::format("{}{:.4g}", mark, baseline)),
                           cell(baseline, fmt::format("{:.1f}", baseline / product)),
                           cell(previous, fmt::format("{:.1f}", product / std::max(previous, 1e-9))), units,
                           plan->unit_count(), numbering_name(plan->fingerprint())));
    flush_output();
    previous = product;
  }
  return ExitStatus::yes;
}

ExitStatus print_slices(const Settings& settings) {
  for (int size = settings.from; size <= settings.to; ++size) {
    const std::unique_ptr<Plan> plan = settings.plan(size);
    std::map<int, std::vector<UnitRange>> families;
    for (const Band& band : plan->bands())
      families[std::popcount(dynamic_cast<const ColourPlan&>(*plan).unit(band.units.first).even_rows.black)]
          .push_back(band.units);
    Random random(size);
    for (const auto& [queens, bands] : families) {
      BigCount found;
      const double seconds = seconds_for([&, &bands = bands] {
        for (std::uint64_t index = 0; index < settings.samples; ++index) {
          const UnitRange units = bands[random.next() % bands.size()];
          const Slice slice =
              *plan->count_slice(units.first + random.next() % units.count, random.next(), {});
          if (slice.fast != slice.plain) throw std::runtime_error(fmt::format("unit {} differs", slice.unit));
          found += slice.plain;
        }
      });
      print_line(fmt::format(
          "n = {}, {} black queens: {} slices with {} solutions equal plain backtracking; {:.2g} s each",
          size, 2 * queens - size % 2, settings.samples, found.to_string(),
          seconds / static_cast<double>(settings.samples)));
      flush_output();
    }
  }
  return ExitStatus::yes;
}

// Every family is counted as the default plan does, but for those that the join under test can take.
ExitStatus print_forced_totals(const Settings& settings) {
  // Visiting each fit of a colour with fewer queens than this over the other would take hours at n = 22.
  static constexpr int least_lead = 5;
  static constexpr auto has_lead = [](int size, int queens) {
    return size <= 18 || std::abs(2 * (2 * queens - size % 2) - size) >= least_lead;
  };
  for (int size = std::max(6, settings.from); size <= settings.to; ++size) {
    const std::vector<std::uint32_t> open = open_columns(Board{size});
    const auto sum = [&](const std::vector<Tiling>& tilings, std::optional<JoinKind> join) {
      Kernel kernel(open, join);
      BigCount total;
      for (const Tiling& tiling : tilings) {
        for (std::uint64_t unit = 0; unit < tiling.unit_count(); ++unit)
          total += *kernel.count(tiling.unit(unit), {});
      }
      return total;
    };
    BigCount total;
    for (const int queens : family_sizes(size)) {
      const auto necklaces =
          tile_necklaces(size, queens, 12, [](auto rows, auto columns) { return rows * columns <= 300; });
      const BigCount dense = sum(necklaces, JoinKind::dense);
      if (has_lead(size, queens) &&
          (sum(necklaces, JoinKind::sparse) != dense || sum(tile_halves(size, queens), {}) != dense))
        throw std::runtime_error(fmt::format("the joins differ at n = {} with {} queens", size, queens));
      total += dense;
    }
    if (total != published_count(size))
      throw std::runtime_error(fmt::format("n = {} gave {}", size, total.to_string()));
    print_line(fmt::format("n = {} equals the published count with each join, {}", size, instruction_set()));
    flush_output();
  }
  return ExitStatus::yes;
}

void count_and_compare(int size, int threads, const Settings& settings) {
  const BigCount total = *count(Board{size}, {.threads = threads, .numbering = settings.numbering});
  if (total != published_count(size))
    throw std::runtime_error(fmt::format("n = {} gave {}", size, total.to_string()));
}

ExitStatus print_totals(const Settings& settings) {
  for (int size = settings.from; size <= settings.to; ++size) {
    const double seconds = seconds_for([&] { count_and_compare(size, settings.threads, settings); });
    print_line(fmt::format("n = {} equals the published count: {:.3g} s on {} threads, {}", size, seconds,
                           settings.threads, instruction_set()));
    flush_output();
  }
  return ExitStatus::yes;
}

// Separate counts that share nothing show the most that this machine's cores can give.
ExitStatus print_scaling(const Settings& settings) {
  for (int size = settings.from; size <= settings.to; ++size) {
    const double one = seconds_for([&] { count_and_compare(size, 1, settings); });
    const double many = seconds_for([&] { count_and_compare(size, settings.threads, settings); });
    const double separate = seconds_for([&] {
      std::vector<std::jthread> counts;
      counts.reserve(settings.threads);
      for (int copy = 0; copy < settings.threads; ++copy)
        counts.emplace_back(count_and_compare, size, 1, settings);
    });
    print_line(
        fmt::format("n = {}: {:.3g} s on one thread; {} threads give {:.2f} times that speed, as many "
                    "separate counts {:.2f}",
                    size, one, settings.threads, one / many, settings.threads * one / separate));
  }
  return ExitStatus::yes;
}

}  // namespace
}  // namespace queens::app

int main(int argc, char** argv) {
  using namespace queens::app;
  Settings settings;
  const auto options = [&](std::vector<Option> own) {
    own.push_back(number_option("--from", "N", "The first size (default 16)", settings.from, 4,
                                queens::max_count_size));
    own.push_back(
        number_option("--to", "N", "The last size (default 24)", settings.to, 4, queens::max_count_size));
    own.push_back(
        {"--target", "NAME", "Use this instruction set", force_instruction_set, false, instruction_sets()});
    own.push_back({"--numbering", "NAME", "Cut up the work like this, not in the fastest way",
                   [&](const std::string& name) {
                     numbering_of(name);
                     settings.numbering = name;
                   }});
    return own;
  };
  const Option threads =
      number_option("--threads", "K", "Use K threads (default 2)", settings.threads, 1, 1024);
  const Option samples = number_option("--samples", "K", "Units to time for each size (default 24)",
                                       settings.samples, 1, 1'000'000);
  const Command ratios{
      .name = "ratios",
      .summary = "Time the product and the baseline on the same units, and compare their results",
      .options = options({samples, flag("--no-baseline", "Time the product alone", settings.no_baseline)}),
      .run = [&] { return print_ratios(settings); }};
  const Command totals{.name = "totals",
                       .summary = "Count in full and compare with the published counts",
                       .options = options({threads}),
                       .run = [&] { return print_totals(settings); }};
  const Command scaling{.name = "scaling",
                        .summary = "Time one thread against several",
                        .options = options({threads}),
                        .run = [&] { return print_scaling(settings); }};
  const Command slices{.name = "slices",
                       .summary = "Compare small pieces of units of every family with plain backtracking",
                       .options = options({samples}),
                       .run = [&] { return print_slices(settings); }};
  const Command pins{.name = "pins",
                     .summary = "Time the product and a bit-mask backtracker on boards with random pins",
                     .options = options({}),
                     .run = [&] {
                       for (int size = settings.from; size <= settings.to; ++size) print_pinned_times(size);
                       return ExitStatus::yes;
                     }};
  const Command forced{
      .name = "forced",
      .summary = "Count in full with each join forced on, and compare with the published counts",
      .options = options({}),
      .run = [&] { return print_forced_totals(settings); }};
  const Command cluster{.name = "cluster",
                        .summary = "Project the efficiency on many cores",
                        .options = options({}),
                        .run = [&] {
                          for (int size = settings.from; size <= settings.to; ++size)
                            print_cluster_projection(size, *settings.plan(size));
                          return ExitStatus::yes;
                        }};
  const Command fits{
      .name = "fits", .summary = "Estimate the fits of a whole count", .options = options({}), .run = [&] {
        for (int size = settings.from; size <= settings.to; ++size)
          print_line(fmt::format("{} {:.3g}", size, estimate_fits(size)));
        return ExitStatus::yes;
      }};
  const Command targets{
      .name = "targets", .summary = "List the instruction sets that this CPU can run", .run = [] {
        for (const std::string& name : instruction_sets()) print_line(name);
        return ExitStatus::yes;
      }};
  return run_program({.name = "count_bench",
                      .summary = "Benchmarks and long checks of counting",
                      .subcommands = {ratios, totals, scaling, slices, forced, cluster, fits, pins, targets}},
                     argc, argv);
}
