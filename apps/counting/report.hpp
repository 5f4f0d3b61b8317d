// What one would publish about a saved count, as Markdown.
#pragma once

#include "store/count_file.hpp"

namespace queens::app {

struct ReportOptions {
  bool checks_half_turn = false;  ///< Even on a board where that takes long.
  int threads = 0;
};

/// Prints all but the table of batches. False if anything speaks against the count.
bool print_report(store::CountFile& file, const ReportOptions& options);

}  // namespace queens::app
