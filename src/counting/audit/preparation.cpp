// How an audit gets ready: it reads the file, chooses what to check, and picks up where it was stopped.
#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>
#include <random>

#include "audit/audit.hpp"
#include "audit/slices.hpp"
#include "count/machine.hpp"
#include "count/numbering.hpp"
#include "store/errors.hpp"
#include "store/evidence.hpp"
#include "store/same_job.hpp"

namespace queens::audit {

using store::CountFile;
using store::Recount;

Audit::Audit(const std::filesystem::path& path, Request request, const Recording& recording)
    : request_(std::move(request)),
      file_(path, CountFile::Access::read),
      plan_(counting::make_plan(file_.job().problem, file_.job().fingerprint)),
      pool_(file_.job().layout) {
  store::require_same_units(file_.job(), file_.name(), counting::Job::for_plan(file_.job().problem, *plan_));
  if (recording.is_on) open_record(path, recording);
  read_batches();
  if (recording.is_on) {
    for (const auto& [saved, recounted] : store::weigh_evidence(file_).disputes) {
      const auto number = static_cast<std::int64_t>(saved.number);
      findings_[number] = {number, saved, recounted, recounted.origin.method() == CountMethod::plain};
    }
  }
  for (const std::uint64_t batch : request_.batches) {
    if (!file_.find(batch) && !findings_.contains(static_cast<std::int64_t>(batch)))
      throw InputError(fmt::format("'{}' does not hold batch {}", file_.name(), batch));
    if (batch >= file_.job().layout.batch_count())
      throw InputError(fmt::format("there is no batch {}", batch));
  }
  const bool resumes = find_entry();
  Draw draw{pool_, seed_};
  // As things stood when this audit began, so that every sitting makes the same draw.
  if (recording.is_on && !request_.seed)
    draw.confirmed = store::weigh_evidence(file_, resumes ? entry_.started_at : INT64_MAX).confirmed_batches;
  passed_over_ = draw.confirmed.size();
  choice_ = choose(request_, file_.job(), draw,
                   request_.redo ? batches_found_wrong() : std::vector<std::uint64_t>());
  entry_.method = choice_.method;
  resumed_.resize(choice_.batches.size());
  if (resumes) resume();
}

void Audit::open_record(const std::filesystem::path& path, const Recording& recording) {
  if (std::error_code ignored;
      recording.file && !std::filesystem::equivalent(*recording.file, path, ignored)) {
    record_.emplace(*recording.file, file_.job());
    if (store::schema::checksum(record_->job()) != store::schema::checksum(file_.job()))
      throw InputError(
          fmt::format("'{}' cuts the work into other batches; name a new file", record_->name()));
    return;
  }
  if (!file_.holds_audits() && !recording.may_upgrade && !request_.redo) {
    obstacle_ = "the file is of format 1, which --upgrade changes to one that holds audits";
    return;
  }
  try {
    record_.emplace(path, CountFile::Access::write);
    records_in_place_ = true;
  } catch (const store::FileError& error) {
    if (request_.redo) throw;
    obstacle_ = error.what();
  }
}

void Audit::read_batches() {
  const counting::Layout& layout = file_.job().layout;
  // Only a writer makes sure that the file is sound enough to be written.
  (records_in_place_ ? *record_ : file_)
      .for_each(
          [&](const Batch& batch) {
            saved_.add(batch, layout.cost(batch.number));
            if (request_.covers(batch.origin)) pool_.add(batch);
          },
          [&](std::int64_t number) { findings_[number] = {number}; });
  saved_.batches_done += findings_.size();
  for (const std::uint64_t batch : batches_found_wrong()) saved_.cost_done += layout.cost(batch);
  if (request_.names_machine() && batches_in_pool() == 0) {
    throw InputError(fmt::format(
        "'{0}' holds no batch from that machine; 'queens runs report {0}' lists those that took part",
        file_.name()));
  }
}

// Only the same request, left unfinished, is resumed: whoever made the file may also have made its recounts.
bool Audit::find_entry() {
  const auto with_seed = [this](std::uint64_t seed) {
    Request whole = request_;
    whole.seed = seed_ = seed;
    return whole.to_string();
  };
  for (const store::AuditRecord& earlier : record_ ? record_->audits() : std::vector<store::AuditRecord>()) {
    // Every recorded request begins with "--seed S".
    const std::uint64_t its_seed =
        std::strtoull(earlier.request.substr(earlier.request.find(' ') + 1).c_str(), nullptr, 10);
    if (earlier.finished || earlier.request != with_seed(request_.seed.value_or(its_seed))) continue;
    entry_ = earlier;
    return true;
  }
  entry_ = {with_seed(request_.seed.value_or(std::random_device()())), counting::milliseconds_since_1970(),
            counting::host_name()};
  return false;
}

void Audit::resume() {
  record_->for_each_recount([&](const Recount& recount) {
    const Batch& batch = recount.batch;
    const auto place = std::ranges::lower_bound(choice_.batches, batch.number);
    if (place == choice_.batches.end() || *place != batch.number ||
        recount.source != Recount::Source::audit || batch.origin.method() != entry_.method ||
        batch.finished_at < entry_.started_at) {
      return;
    }
    resumed_[place - choice_.batches.begin()] = true;
    compare(batch);
  });
}

std::uint64_t Audit::batches_resumed() const { return std::ranges::count(resumed_, true); }

double Audit::seconds_left() const {
  double cost = 0;
  for (std::size_t place = 0; place < resumed_.size(); ++place) {
    if (!resumed_[place]) cost += file_.job().layout.cost(choice_.batches[place]);
  }
  const double pace = saved_.seconds_spent > 0 ? saved_.seconds_spent / saved_.cost_done : 1;
  return cost * pace * slowdown(file_.job(), choice_.method) +
         static_cast<double>(choice_.slices.size()) * slice_seconds(file_.job());
}

std::vector<std::uint64_t> Audit::batches_found_wrong() const {
  std::vector<std::uint64_t> batches;
  for (const auto& [number, finding] : findings_) {
    if (static_cast<std::uint64_t>(number) < file_.job().layout.batch_count()) batches.push_back(number);
  }
  return batches;
}

}  // namespace queens::audit
