#include "store/saved_journal.hpp"

namespace queens::store {

std::string SavedJournal::fingerprint() const {
  try {
    return CountFile(path_, CountFile::Access::read).job().fingerprint;
  } catch (const std::runtime_error&) {
    return {};  // Opening it for writing will say what is wrong, if anything is.
  }
}

Ledger SavedJournal::resume(Part part) {
  if (std::optional<std::vector<bool>> done = file_->skim()) {
    Ledger skimmed(file_->job().layout, part, std::move(*done));
    if (skimmed.whole().batches_done > most_to_read_first_ && !skimmed.of_part().complete()) {
      skimmed_ = part;
      return skimmed;
    }
  }
  return file_->ledger(part);
}

void SavedJournal::begin(Part part, int threads, const std::stop_source& halt) {
  LastRun run{.parts = file_->last_run().parts, .threads = threads};
  if (!part.is_whole()) run = {part, part.count, threads};
  autosave_.emplace(*file_, run, halt);
}

void SavedJournal::end(Ledger& ledger) {
  autosave_->finish();
  if (skimmed_ && ledger.of_part().complete()) ledger = file_->ledger(*skimmed_);
}

}  // namespace queens::store
