#include "mpi/coordinator.hpp"

#include <fmt/format.h>

#include <chrono>
#include <cstdlib>
#include <future>
#include <thread>
#include <utility>

#include "common/output.hpp"
#include "common/values.hpp"
#include "count/halt.hpp"
#include "counting/count_words.hpp"
#include "mpi/loans.hpp"
#include "mpi/messages.hpp"

namespace queens::cluster {
namespace {

using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;

// Each waking interrupts a counting thread. The workers hold enough spare batches to bridge this.
constexpr auto nap = 20ms;
// After a recall, for the workers' last reports. Schedulers allow about 30 seconds.
constexpr auto patience = 5s;

// How many tasks the launcher says that it started. A batch script's own SLURM_NTASKS is only what it may
// start.
int tasks_launched() {
  for (const char* name : {"OMPI_COMM_WORLD_SIZE", "PMI_SIZE", "SLURM_STEP_NUM_TASKS"}) {
    if (const char* value = std::getenv(name)) return static_cast<int>(std::strtol(value, nullptr, 10));
  }
  const char* tasks = std::getenv("SLURM_NTASKS");
  const char* task = std::getenv("SLURM_PROCID");
  const bool is_step =
      std::getenv("SLURM_STEP_ID") != nullptr || (task != nullptr && std::string_view(task) != "0");
  return is_step && tasks != nullptr ? static_cast<int>(std::strtol(tasks, nullptr, 10)) : 1;
}

/// Rank 0's side of one assignment.
class Service {
 public:
  Service(Channel& channel, std::set<int>& busy, const counting::Crew& here, const counting::Task& task,
          const counting::BatchSupply& supply, const std::stop_token& stop)
      : channel_(channel), busy_(busy), here_(here), task_(task), loans_(task, supply), halt_(stop) {}
  ~Service() { halt_.request(); }
  Service(const Service&) = delete;
  Service& operator=(const Service&) = delete;

  void run(int threads) {
    // A rank that is still stalled in an earlier assignment is left out.
    const std::string assignment = encode(Assignment{task_.job, task_.method, threads, task_.memory});
    for (int rank = 1; rank < channel_.ranks(); ++rank) {
      if (!busy_.insert(rank).second) continue;
      assigned_.insert(rank);
      channel_.send(rank, Tag::assignment, assignment);
    }
    count_here();
    while (!halt_.requested() && !loans_.are_all_back()) {
      if (!is_counting_here() && loans_.has_overdue_for(0)) count_here();
      if (!answer_one()) chase_overdue();
    }

    halt_.request();
    for (const int rank : assigned_) channel_.send(rank, Tag::recall);
    const Clock::time_point deadline = Clock::now() + patience;
    while (!assigned_.empty() && Clock::now() < deadline) answer_one();
    if (counting_.valid()) counting_.get();
    for (const int rank : assigned_)
      app::remark(fmt::format("{} does not answer, and is left behind.", name(rank)));
    if (!failure_.empty()) throw std::runtime_error(failure_);
  }

 private:
  void count_here() {
    counting_ = std::async(std::launch::async, [this] {
      here_.work(task_.with_default_memory(channel_.memory()),
                 {[this] { return loans_.lend(0, Clock::now()); },
                  [this](const auto& batch) { take_back(0, batch); }},
                 halt_.token());
    });
  }

  bool is_counting_here() {
    if (counting_.valid() && counting_.wait_for(0s) == std::future_status::ready) counting_.get();
    return counting_.valid();
  }

  void take_back(int rank, counting::Batch batch) {
    batch.origin.rank = rank;
    if (!loans_.take_back(batch))
      app::remark(fmt::format("Rank {} DISAGREES with an earlier answer for batch {}.", rank, batch.number));
  }

  /// Naps instead, and returns false, if there is no message.
  bool answer_one() {
    const std::optional<Message> message = channel_.poll();
    if (!message) {
      std::this_thread::sleep_for(nap);
      return false;
    }
    const int rank = message->from;
    const Report report = decode_report(message->text);
    if (report.last) busy_.erase(rank);
    if (!assigned_.contains(rank)) return true;

    for (const counting::Batch& batch : report.finished) take_back(rank, batch);
    if (!report.finished.empty()) hosts_[rank] = report.finished.front().origin.host;
    if (!report.failure.empty() && failure_.empty())
      failure_ = fmt::format("rank {}: {}", rank, report.failure);
    if (report.interrupted || !report.failure.empty()) halt_.request();
    if (report.last) assigned_.erase(rank);
    if (report.last || halt_.requested()) return true;
    Grant grant;
    while (grant.size() < report.wanted) {
      const std::optional<std::uint64_t> batch = loans_.lend(rank, Clock::now());
      if (!batch) break;
      grant.push_back(*batch);
    }
    channel_.send(rank, Tag::grant, encode(grant));
    return true;
  }

  void chase_overdue() {
    if (channel_.ranks() == 1) return;
    for (const auto& [rank, number] : loans_.mark_overdue(Clock::now())) {
      if (named_late_.insert(rank).second)
        app::remark(
            fmt::format("{} is late with {}; handing its work out again.", name(rank), app::batches(number)));
    }
  }

  std::string name(int rank) const {
    const auto host = hosts_.find(rank);
    return fmt::format("Rank {}{}", rank,
                       host == hosts_.end() ? "" : " on " + app::on_one_line(host->second));
  }

  Channel& channel_;
  std::set<int>& busy_;
  const counting::Crew& here_;
  const counting::Task& task_;
  Loans loans_;
  counting::Halt halt_;
  std::set<int> assigned_;
  std::set<int> named_late_;
  std::map<int, std::string> hosts_;
  std::string failure_;
  std::future<void> counting_;  ///< Last, so that it ends before what it uses.
};

}  // namespace

counting::Crew Coordinator::hire(int threads) {
  if (const int tasks = tasks_launched(); channel_.ranks() == 1 && tasks > 1) {
    throw InputError(
        fmt::format("{} tasks were started, but each is alone and would do the whole count; start them with "
                    "'srun --mpi=pmix', "
                    "or with the mpirun of the MPI that this was built with",
                    tasks));
  }
  const counting::Crew here = hire_here_(threads > 0 ? threads : channel_.cores());
  const int total = threads > 0 ? threads * channel_.ranks() : channel_.cores_of_all_ranks();
  const auto work = [=, this](const counting::Task& task, const counting::BatchSupply& supply,
                              const std::stop_token& stop) {
    if (!std::exchange(has_announced_, true)) {
      app::remark(fmt::format(
          "Counting on {} in {}.{}", quantity(total, "thread"), quantity(channel_.ranks(), "rank"),
          channel_.unused_cores() == 0
              ? ""
              : " The ranks are bound to only some of their machines' cores; see mpirun --bind-to."));
    }
    Service(channel_, busy_, here, task, supply, stop).run(threads);
  };
  return {here.threads, total, work, channel_.memory()};
}

bool Coordinator::dismiss() {
  for (int rank = 1; rank < channel_.ranks(); ++rank) channel_.send(rank, Tag::dismissal);
  return busy_.empty();
}

}  // namespace queens::cluster
