// A bit for each batch that the file holds, so that a count of tens of millions of batches resumes without
// reading them all. It only says where to go on: no result comes from it, and a block is written afresh from
// the batches whenever one of them changes.
#pragma once

#include <optional>
#include <vector>

#include "store/database.hpp"

namespace queens::store::done_index {

inline constexpr std::uint64_t batches_per_block = 4096;

void rewrite(Database& database, std::uint64_t block, std::uint64_t job_checksum);

/// Nothing if a block fails its checksum.
std::optional<std::vector<bool>> read(Database& database, std::uint64_t batch_count,
                                      std::uint64_t job_checksum);

}  // namespace queens::store::done_index
