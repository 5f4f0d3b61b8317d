#include "store/merge.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "store/count_file.hpp"
#include "store/errors.hpp"
#include "store/same_job.hpp"

namespace queens::store {
namespace {

namespace fs = std::filesystem;
using Access = CountFile::Access;

void require_same_batches(const CountFile& file, const CountFile& model) {
  require_same_units(file.job(), file.name(), model.job());
  if (schema::checksum(file.job()) == schema::checksum(model.job())) return;
  throw InputError(
      fmt::format("'{}' and '{}' cut the work into different batches; begin all parts with one version",
                  file.name(), model.name()));
}

// The usual advice on a damaged file is to salvage it, which is no help once that has failed.
CountFile open_input(const fs::path& path, Access access) {
  try {
    return {path, access};
  } catch (const DamagedFile&) {
    if (access != Access::salvage) throw;
    throw InputError(
        fmt::format("nothing could be salvaged from '{}': the pages that describe the count are lost; "
                    "restore a copy, or count it again",
                    path.string()));
  }
}

// Which file a batch came from is worked out only when it matters.
std::string first_holder(std::uint64_t batch, const fs::path& output, const std::vector<fs::path>& inputs,
                         Access access, const Ledger& output_before) {
  if (output_before.has(batch)) return output.string();
  return std::ranges::find_if(
             inputs, [&](const fs::path& input) { return CountFile(input, access).ledger().has(batch); })
      ->string();
}

}  // namespace

MergeResult merge(const fs::path& output, const std::vector<fs::path>& all_inputs, bool salvage) {
  const Access access = salvage ? Access::salvage : Access::read;
  const CountFile model = open_input(all_inputs.at(0), access);
  CountFile merged(output, model.job());
  if (const auto& part = merged.last_run().part) {
    throw InputError(
        fmt::format("the output '{}' is the file of part {}; name a new file first, as in 'queens runs merge "
                    "all.db a.db b.db'",
                    merged.name(), part->to_string()));
  }
  require_same_batches(merged, model);
  const Ledger before = merged.ledger();

  // Inputs are opened one at a time: there may be more than a process can have open.
  std::vector<fs::path> inputs;
  LastRun run{.parts = merged.last_run().parts};
  for (const fs::path& path : all_inputs) {
    const CountFile input = open_input(path, access);
    require_same_batches(input, model);
    run.parts = std::max(run.parts, input.last_run().parts);
    if (!fs::equivalent(path, output)) inputs.push_back(path);
  }

  MergeResult result;
  merged.update(run, [&] {
    for (const fs::path& path : inputs) {
      CountFile input(path, access);
      input.for_each([&](const Batch& batch) {
        const std::optional<Batch> earlier = merged.find(batch.number);
        if (!earlier) {
          merged.add(batch);
          ++result.added;
        } else if (earlier->solutions == batch.solutions) {
          ++result.overlapped;
          if (batch != *earlier) merged.add_recount({batch, Recount::Source::merge});
        } else {
          throw Disagreement(fmt::format(
              "batch {0} has {1} solutions in '{2}' but {3} in '{4}'; 'queens runs audit FILE --batch {0}' "
              "tells which is wrong",
              batch.number, earlier->solutions.to_string(),
              first_holder(batch.number, output, inputs, access, before), batch.solutions.to_string(),
              path.string()));
        }
      });
      input.for_each_recount([&](const Recount& recount) { merged.add_recount(recount); });
      for (const AuditRecord& audit : input.audits()) merged.add_audit(audit);
    }
    if (salvage && result.added + result.overlapped == 0 && !inputs.empty()) {
      throw InputError(fmt::format(
          "nothing could be salvaged from '{}'{}: no batch is sound; restore a copy, or count it again",
          inputs.front().string(), inputs.size() == 1 ? "" : " or the other inputs"));
    }
  });
  return result;
}

}  // namespace queens::store
