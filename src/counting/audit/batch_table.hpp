// A saved count's batches as a table to publish.
#pragma once

#include "store/count_file.hpp"

namespace queens::audit {

inline constexpr std::string_view batch_table_heading = "batch,first_unit,last_unit,solutions\n";

/// Writes the table as CSV, a piece at a time, and returns its SHA-256 in hexadecimal. It holds nothing but
/// numbers that any correct count of the same job would repeat, so two such counts have the same hash.
std::string write_batch_table(store::CountFile& file, const std::function<void(std::string_view)>& write);

}  // namespace queens::audit
