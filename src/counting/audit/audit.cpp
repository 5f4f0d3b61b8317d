#include "audit/audit.hpp"

#include <algorithm>

#include "audit/slices.hpp"
#include "count/shift.hpp"
#include "store/errors.hpp"

namespace queens::audit {

using store::Recount;

counting::Tally Audit::recount(const std::vector<std::uint64_t>& batches, const std::vector<bool>& done,
                               CountMethod method, const Means& means,
                               const std::function<void(const Batch&)>& use) {
  counting::Tally tally{batches.size()};
  for (std::size_t place = 0; place < batches.size(); ++place) {
    const double cost = file_.job().layout.cost(batches[place]);
    tally.cost += cost;
    if (done[place]) tally.add({}, cost);
  }
  const auto record = [&](const Batch& batch) {
    if (autosave_) autosave_->add_recount({batch, Recount::Source::audit});
  };
  const counting::Shift shift{
      .tally = tally,
      .batch_at =
          [&](std::uint64_t place) { return done[place] ? std::nullopt : std::optional(batches[place]); },
      .keep =
          [&](const Batch& batch) {
            record(batch);
            use(batch);
          },
      .keep_repeat =
          [&](const Batch& batch, bool agrees) {
            record(batch);
            if (!agrees) compare(batch);
          },
      .on_progress = [&](const CountProgress& progress) { means.on_progress("Recounting", progress); }};
  return counting::work_through(shift, {*plan_, file_.job(), method}, means.crew, means.halt.token());
}

void Audit::compare(const Batch& recounted) {
  const auto number = static_cast<std::int64_t>(recounted.number);
  const std::optional<Batch> saved = file_.find(recounted.number);
  const bool agrees = saved && saved->solutions == recounted.solutions;
  // A dispute in the file stands until it is redone.
  if (agrees && !(request_.redo && findings_.contains(number))) return;
  Finding& finding = findings_[number];
  finding = {number, saved, recounted,
             finding.is_disputed_by_plain || (!agrees && recounted.origin.method() == CountMethod::plain)};
}

// This may be the machine that is faulty, so it takes two recounts to settle a batch. They use both methods
// if there is time, or if the plain method has objected: the fast one cannot be its own judge.
std::optional<std::vector<Batch>> Audit::get_second_opinions(const Means& means) {
  std::vector<std::uint64_t> wrong = batches_found_wrong();
  // The rest belong to other parts.
  std::erase_if(wrong,
                [&](std::uint64_t batch) { return !std::ranges::binary_search(choice_.batches, batch); });
  double cost = 0;
  for (const std::uint64_t batch : wrong) cost += file_.job().layout.cost(batch);
  const bool wants_plain =
      cost * slowdown(file_.job(), CountMethod::plain) <= request_.budget() ||
      std::ranges::any_of(findings_, [](const auto& entry) { return entry.second.is_disputed_by_plain; });
  const CountMethod method =
      choice_.method == CountMethod::fast && wants_plain ? CountMethod::plain : CountMethod::fast;

  std::vector<Batch> agreed;
  const counting::Tally tally =
      recount(wrong, std::vector<bool>(wrong.size()), method, means, [&](const Batch& second) {
        const Batch& first = *findings_.at(static_cast<std::int64_t>(second.number)).recounted;
        if (first.solutions == second.solutions)
          agreed.push_back(method == CountMethod::fast ? second : first);
      });
  return tally.complete() ? std::optional(agreed) : std::nullopt;
}

AuditReport Audit::perform(const counting::Crew& crew, counting::Halt& halt, const OnProgress& on_progress,
                           const std::function<void(const std::string&)>& on_obstacle) {
  const Means means{crew, halt, on_progress};
  try {
    if (record_) record_->update(record_->last_run(), [&] { record_->add_audit(entry_); });
  } catch (const store::FileError& error) {
    if (request_.redo || !records_in_place_) throw;
    obstacle_ = error.what();
    record_.reset();
  }
  if (!obstacle_.empty()) on_obstacle(obstacle_);
  if (record_) autosave_.emplace(*record_, record_->last_run(), halt.source());

  const counting::Tally checked =
      recount(choice_.batches, resumed_, choice_.method, means, [&](const Batch& batch) { compare(batch); });
  AuditReport report{.batches_recounted = checked.batches_done, .stopped = !checked.complete()};
  if (checked.batches_done > 0)
    report.share = checked.batches_done == batches_saved()
                       ? 1
                       : std::min(1 - 1e-9, checked.cost_done / saved_.cost_done);
  if (!report.stopped && !choice_.slices.empty()) {
    on_progress("Checking slices", {});
    report.slices =
        count_slices(*plan_, choice_.slices, crew.threads_here, halt.token(),
                     [&](const CountProgress& progress) { on_progress("Checking slices", progress); });
    report.stopped = report.slices.size() < choice_.slices.size();
  }
  std::optional<std::vector<Batch>> agreed;
  if (request_.redo && !report.stopped) {
    agreed = get_second_opinions(means);
    report.stopped = !agreed;
  }
  if (autosave_) autosave_->finish();
  if (record_) conclude(report, agreed);
  for (const auto& [number, finding] : findings_) report.findings.push_back(finding);
  return report;
}

void Audit::conclude(const AuditReport& report, const std::optional<std::vector<Batch>>& agreed) {
  entry_.batches = report.batches_recounted;
  entry_.wrong = findings_.size();
  entry_.slices = report.slices.size();
  entry_.wrong_slices =
      std::ranges::count_if(report.slices, [](const auto& slice) { return slice.fast != slice.plain; });
  entry_.finished = !report.stopped;
  record_->update(record_->last_run(), [&] {
    record_->add_audit(entry_);
    if (!agreed) return;
    for (const Batch& batch : *agreed) {
      record_->put_right(batch);
      findings_.at(static_cast<std::int64_t>(batch.number)).redone = true;
    }
    for (auto& [number, finding] : findings_) {
      if (static_cast<std::uint64_t>(number) < file_.job().layout.batch_count()) continue;
      record_->erase(number);
      finding.redone = true;
    }
  });
}

}  // namespace queens::audit
