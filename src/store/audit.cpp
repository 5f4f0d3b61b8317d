#include "store/audit.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <mutex>

#include "board/geometry.hpp"
#include "board/random.hpp"
#include "store/count_file.hpp"

namespace queens::store {
namespace {

// By default at least this many batches, and as many as the fast method would count in this long.
constexpr double least_sample = 8;
constexpr double sample_seconds = 2;

// Selection sampling (Knuth's Algorithm S): every set of `wanted` saved batches is as likely as any other.
std::vector<std::uint64_t> draw(const Ledger& ledger, std::uint64_t wanted, std::uint64_t seed) {
  Random random(seed);
  std::vector<std::uint64_t> drawn;
  auto left = static_cast<std::uint32_t>(ledger.whole().batches_done);
  for (std::uint64_t batch = 0; left > 0; ++batch) {
    if (ledger.has(batch) && random.below(left--) < wanted - drawn.size()) drawn.push_back(batch);
  }
  return drawn;
}

class Audit {
 public:
  Audit(const std::filesystem::path& path, const AuditOptions& options)
      : options_(options),
        file_(path, options.redo ? CountFile::Access::write : CountFile::Access::read),
        layout_(file_.job().layout),
        plan_(counting::make_plan(file_.job().problem, file_.job().fingerprint)),
        sound_(layout_) {
    require_same_units(file_.job(), file_.name(), Job::for_plan(file_.job().problem, *plan_));
    file_.for_each([&](const Batch& batch) { sound_.add(batch); },
                   [&](std::int64_t number) { findings_[number] = {number}; });
  }

  AuditReport perform() {
    AuditReport report{.batches_saved = sound_.whole().batches_done + findings_.size()};
    double saved_cost = sound_.whole().cost_done;
    for (const std::uint64_t batch : batches_found_wrong()) saved_cost += layout_.cost(batch);

    const std::vector<std::uint64_t> chosen = choose();
    const Tally checked = recount(chosen, Method::plain, [&](const Batch& batch) { compare(batch); });
    if (options_.redo) redo();

    report.batches_recounted = checked.batches_done;
    report.share = checked.batches_done == 0 ? 0 : std::min(1.0, checked.cost_done / saved_cost);
    if (checked.batches_done == report.batches_saved && checked.batches_done > 0) report.share = 1;
    report.stopped = options_.counting.stop.stop_requested();
    for (const auto& [number, finding] : findings_) report.findings.push_back(finding);
    return report;
  }

 private:
  bool is_batch(std::int64_t number) const {
    return static_cast<std::uint64_t>(number) < layout_.batch_count();
  }

  std::vector<std::uint64_t> batches_found_wrong() const {
    std::vector<std::uint64_t> batches;
    for (const auto& [number, finding] : findings_) {
      if (is_batch(number)) batches.push_back(number);
    }
    return batches;
  }

  std::vector<std::uint64_t> choose() const {
    const double batch_cost = layout_.cost(Part{}) / static_cast<double>(layout_.batch_count());
    const auto usual = static_cast<std::uint64_t>(std::clamp(sample_seconds / batch_cost, least_sample, 1e9));
    std::vector<std::uint64_t> chosen =
        draw(sound_, options_.sample.value_or(options_.batches.empty() ? usual : 0), options_.seed);
    for (const std::uint64_t batch : options_.batches) {
      const auto number = static_cast<std::int64_t>(batch);
      if (!is_batch(number) || !(sound_.has(batch) || findings_.contains(number))) {
        throw InputError(fmt::format("'{}' does not hold batch {}", file_.name(), batch));
      }
      chosen.push_back(batch);
    }
    if (options_.redo) std::ranges::copy(batches_found_wrong(), std::back_inserter(chosen));
    sort_distinct(chosen);
    return chosen;
  }

  Tally recount(const std::vector<std::uint64_t>& batches, Method method,
                const std::function<void(const Batch&)>& use) const {
    Tally tally{batches.size()};
    for (const std::uint64_t batch : batches) tally.cost += layout_.cost(batch);
    const CountOptions& counting = options_.counting;
    const int threads = counting::thread_count(counting.threads);
    std::mutex mutex;
    auto next = batches.begin();
    const auto take = [&] {
      const std::scoped_lock lock(mutex);
      return next == batches.end() ? std::nullopt : std::optional(*next++);
    };
    const auto finish = [&](const Batch& batch) {
      const std::scoped_lock lock(mutex);
      use(batch);
      tally.add(batch, layout_.cost(batch.number));
      if (counting.on_progress) counting.on_progress({tally.fraction(), *tally.seconds_left() / threads});
    };
    count_batches(*plan_, layout_, method, threads, counting.stop, {take, finish});
    return tally;
  }

  void compare(const Batch& recounted) {
    const std::optional<Batch> saved = file_.find(recounted.number);
    if (saved && saved->solutions == recounted.solutions) return;
    const auto number = static_cast<std::int64_t>(recounted.number);
    findings_[number] = {number, saved, recounted.solutions};
  }

  // A result is replaced only by one that two methods agree on, since this may be the machine that is faulty.
  void redo() {
    std::vector<Batch> agreed;
    recount(batches_found_wrong(), Method::fast, [&](const Batch& batch) {
      Finding& finding = findings_.at(static_cast<std::int64_t>(batch.number));
      finding.redone = finding.recounted == batch.solutions;
      if (finding.redone) agreed.push_back(batch);
    });
    std::vector<std::int64_t> wrong_rows;
    for (auto& [number, finding] : findings_) {
      if (!is_batch(number)) finding.redone = true;
      if (finding.redone) wrong_rows.push_back(number);
    }
    if (wrong_rows.empty()) return;
    file_.update(file_.last_run(), [&] {
      for (const std::int64_t number : wrong_rows) file_.erase(number);
      for (const Batch& batch : agreed) file_.add(batch);
    });
  }

  const AuditOptions& options_;
  CountFile file_;
  const Layout& layout_;
  const std::unique_ptr<counting::Plan> plan_;
  Ledger sound_;
  std::map<std::int64_t, Finding> findings_;
};

}  // namespace

AuditReport audit(const std::filesystem::path& path, const AuditOptions& options) {
  return Audit(path, options).perform();
}

}  // namespace queens::store
