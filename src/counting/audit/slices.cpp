#include "audit/slices.hpp"

#include <algorithm>
#include <atomic>
#include <chrono>
#include <cmath>
#include <mutex>

#include "count/crew.hpp"
#include "count/numbering.hpp"
#include "count/sample.hpp"
#include "count/workers.hpp"

namespace queens::audit {
namespace {

/// Its "units" are whatever the function takes them for.
class Chore final : public counting::UnitCounter {
 public:
  using Action = std::function<void(std::uint64_t, const std::stop_token&)>;
  explicit Chore(const Action& action) : action_(action) {}

  std::optional<BigCount> count(std::uint64_t index, const std::stop_token& stop) override {
    action_(index, stop);
    return 0;
  }

 private:
  const Action& action_;
};

}  // namespace

double slice_seconds(const counting::Job& job) {
  const int size = job.problem.size;
  // The kernel cannot count less than all shapes of four necklaces.
  const bool has_necklaces = counting::numbering_of(job.fingerprint).has_necklaces(size);
  return std::max(0.01, has_necklaces ? 0.2 * std::pow(2.7, size - 26) : 0.025 * std::pow(2.0, size - 26));
}

std::vector<counting::Slice> count_slices(const counting::Plan& plan, const std::vector<std::uint64_t>& seeds,
                                          int threads, const std::stop_token& stop,
                                          const std::function<void(const CountProgress&)>& on_progress) {
  const auto start = std::chrono::steady_clock::now();
  std::mutex mutex;
  std::vector<counting::Slice> slices;
  const Chore::Action count_one = [&](std::uint64_t index, const std::stop_token& halt) {
    const auto slice =
        plan.count_slice(counting::sampled_unit(plan, seeds[index] % (1 << 24)), seeds[index], halt);
    if (!slice) return;
    const std::scoped_lock lock(mutex);
    slices.push_back(*slice);
    const double fraction = static_cast<double>(slices.size()) / static_cast<double>(seeds.size());
    const std::chrono::duration<double> spent = std::chrono::steady_clock::now() - start;
    if (on_progress) on_progress({fraction, spent.count() * (1 - fraction) / fraction});
  };
  std::atomic<std::uint64_t> next = 0;
  const auto take = [&] {
    const std::uint64_t index = next++;
    return index < seeds.size() ? std::optional(counting::UnitRange{index, 1}) : std::nullopt;
  };
  counting::run_workers([&] { return std::make_unique<Chore>(count_one); },
                        counting::threads_within(counting::usable_memory(), plan, threads), stop,
                        {take, [](const counting::CountedRange&) {}});
  std::ranges::sort(slices, {}, &counting::Slice::unit);
  return slices;
}

}  // namespace queens::audit
