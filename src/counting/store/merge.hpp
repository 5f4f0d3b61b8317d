#pragma once

#include <cstdint>
#include <filesystem>
#include <vector>

namespace queens::store {

struct MergeResult {
  std::uint64_t added = 0;
  std::uint64_t overlapped = 0;  ///< Batches that were there already, with the same result.
};

/// Adds the inputs' batches and evidence to `output`, which is created if need be and never loses a batch.
/// A batch that was counted twice alike is confirmed, but not one that was only copied.
/// The output must not be the file of a part, since that means that its name was forgotten.
/// Throws Disagreement if two files differ on a batch. After any failure `output` is as it was.
/// With `salvage`, a damaged input gives the batches that are still sound instead of being refused.
MergeResult merge(const std::filesystem::path& output, const std::vector<std::filesystem::path>& inputs,
                  bool salvage = false);

}  // namespace queens::store
