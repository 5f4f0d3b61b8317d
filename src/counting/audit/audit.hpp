// Checks a saved count by counting some of it again, and records what came out.
#pragma once

#include <filesystem>
#include <map>

#include "audit/choice.hpp"
#include "count/crew.hpp"
#include "count/halt.hpp"
#include "queens/count.hpp"
#include "store/autosave.hpp"

namespace queens::audit {

struct Finding {
  std::int64_t batch = 0;
  std::optional<Batch> saved = {};      ///< Absent if the row fails its checksum.
  std::optional<Batch> recounted = {};  ///< By this audit, or else the recount in the file that disputes it.
  bool is_disputed_by_plain = false;
  /// Only once two recounts agree on the batch; or, for a row that is no batch at all, by removing it.
  bool redone = false;
};

struct AuditReport {
  std::uint64_t batches_recounted = 0;  ///< With those of the earlier sittings of this audit.
  double share = 0;                     ///< Of the saved work, by cost.
  std::vector<counting::Slice> slices;
  bool stopped = false;
  std::vector<Finding> findings;  ///< In order. Every row's checksum is tested, whatever the sample.
};

struct Recording {
  bool is_on = true;                               ///< If off, the audit neither writes nor heeds any record.
  std::optional<std::filesystem::path> file = {};  ///< If not the audited one.
  bool may_upgrade = false;  ///< The audited file, if its format has no room for a record.
};

class Audit {
 public:
  using OnProgress = std::function<void(std::string_view stage, const CountProgress&)>;

  /// Reads the whole file, and chooses what to check. Writes nothing yet.
  Audit(const std::filesystem::path& path, Request request, const Recording& recording);

  const Choice& choice() const { return choice_; }
  std::uint64_t seed() const { return seed_; }
  /// How many batches the draw has left for last, because they are confirmed.
  std::uint64_t batches_passed_over() const { return passed_over_; }
  std::uint64_t batches_saved() const { return saved_.batches_done; }
  /// Those that the sample was drawn from.
  std::uint64_t batches_in_pool() const { return pool_.whole().batches_done; }
  std::uint64_t batches_resumed() const;
  /// On one core like those that made the file.
  double seconds_left() const;
  bool is_recorded() const { return record_.has_value(); }

  /// A file that cannot take the record is audited all the same, once `on_obstacle` has been told why.
  AuditReport perform(const counting::Crew& crew, counting::Halt& halt, const OnProgress& on_progress,
                      const std::function<void(const std::string&)>& on_obstacle);

 private:
  struct Means {
    const counting::Crew& crew;
    counting::Halt& halt;
    const OnProgress& on_progress;
  };

  void open_record(const std::filesystem::path& path, const Recording& recording);
  void read_batches();
  /// Settles the seed. Returns whether an earlier sitting is to be resumed.
  bool find_entry();
  void resume();
  std::vector<std::uint64_t> batches_found_wrong() const;
  counting::Tally recount(const std::vector<std::uint64_t>& batches, const std::vector<bool>& done,
                          CountMethod method, const Means& means,
                          const std::function<void(const Batch&)>& use);
  void compare(const Batch& recounted);
  /// Returns the results to save, or nothing if stopped.
  std::optional<std::vector<Batch>> get_second_opinions(const Means& means);
  void conclude(const AuditReport& report, const std::optional<std::vector<Batch>>& agreed);

  const Request request_;
  /// Written from a thread of its own, and so never the same object as the file that is read.
  std::optional<store::CountFile> record_;
  store::CountFile file_;
  const std::unique_ptr<counting::Plan> plan_;
  bool records_in_place_ = false;
  std::string obstacle_;
  store::AuditRecord entry_;

  counting::Tally saved_;
  counting::Ledger pool_;
  std::map<std::int64_t, Finding> findings_;
  std::uint64_t seed_ = 0;
  std::uint64_t passed_over_ = 0;
  Choice choice_;
  std::vector<bool> resumed_;  ///< For each chosen batch.
  std::optional<store::Autosave> autosave_;
};

}  // namespace queens::audit
