#include "store/done_index.hpp"

#include "store/checksum.hpp"

namespace queens::store::done_index {
namespace {

std::uint64_t block_checksum(std::uint64_t job_checksum, std::uint64_t block, std::string_view bits) {
  return (Checksum(job_checksum) << block << bits).value();
}

}  // namespace

void rewrite(Database& database, std::uint64_t block, std::uint64_t job_checksum) {
  const std::uint64_t first = block * batches_per_block;
  std::string bits(batches_per_block / 8, '\0');
  for (Query row = database.query("SELECT number FROM batches WHERE number >= ? AND number < ?", first,
                                  first + batches_per_block);
       row.next();) {
    const std::uint64_t place = static_cast<std::uint64_t>(row.integer(0)) % batches_per_block;
    bits[place / 8] = static_cast<char>(bits[place / 8] | 1 << place % 8);
  }
  database.execute("REPLACE INTO done VALUES(?, CAST(? AS BLOB), ?)", block, bits,
                   block_checksum(job_checksum, block, bits));
}

std::optional<std::vector<bool>> read(Database& database, std::uint64_t batch_count,
                                      std::uint64_t job_checksum) {
  std::vector<bool> done(batch_count);
  for (Query row = database.query("SELECT block, bits, checksum FROM done"); row.next();) {
    const auto block = static_cast<std::uint64_t>(row.integer(0));
    const std::string_view bits = row.text(1);
    if (block_checksum(job_checksum, block, bits) != static_cast<std::uint64_t>(row.integer(2)))
      return std::nullopt;
    const std::uint64_t first = block * batches_per_block;
    for (std::uint64_t place = 0; place < 8 * bits.size() && first + place < batch_count; ++place) {
      done[first + place] = (bits[place / 8] >> place % 8 & 1) != 0;
    }
  }
  return done;
}

}  // namespace queens::store::done_index
