#include "store/evidence.hpp"

#include <set>

namespace queens::store {
namespace {

Share& share_for(const Recount& recount, Evidence& evidence) {
  if (recount.source == Recount::Source::merge) return evidence.by_merge;
  if (recount.source == Recount::Source::late) return evidence.by_late_answer;
  return recount.batch.origin.method() == CountMethod::plain ? evidence.by_plain_audit
                                                             : evidence.by_fast_audit;
}

void weigh(const Batch& saved, double cost, const std::vector<Recount>& recounts, Evidence& evidence) {
  std::set<Share*> shares;
  const Batch* differing = nullptr;
  for (const Recount& recount : recounts) {
    if (recount.batch == saved) continue;  // A copy is no second opinion.
    if (recount.batch.solutions == saved.solutions) {
      shares.insert({&evidence.confirmed, &share_for(recount, evidence)});
    } else if (differing == nullptr || recount.batch.origin.method() == CountMethod::plain) {
      differing = &recount.batch;
    }
  }
  if (differing != nullptr) return evidence.disputes.push_back({saved, *differing});
  if (!shares.empty()) evidence.confirmed_batches.push_back(saved.number);
  for (Share* share : shares) *share = {share->batches + 1, share->cost + cost};
}

}  // namespace

Evidence weigh_evidence(CountFile& file, std::int64_t before) {
  Evidence evidence{.audits = file.audits()};
  std::vector<Recount> of_one_batch;
  const auto conclude = [&] {
    if (of_one_batch.empty()) return;
    if (const std::optional<Batch> saved = file.find(of_one_batch.front().batch.number))
      weigh(*saved, file.job().layout.cost(saved->number), of_one_batch, evidence);
    of_one_batch.clear();
  };
  file.for_each_recount([&](const Recount& recount) {
    if (recount.batch.finished_at >= before) return;
    if (recount.source == Recount::Source::overruled) return evidence.overruled.push_back(recount.batch);
    if (!of_one_batch.empty() && of_one_batch.front().batch.number != recount.batch.number) conclude();
    of_one_batch.push_back(recount);
  });
  conclude();
  return evidence;
}

}  // namespace queens::store
