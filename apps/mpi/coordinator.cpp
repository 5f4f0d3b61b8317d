#include "mpi/coordinator.hpp"

#include <fmt/format.h>

#include <chrono>
#include <cstdlib>
#include <future>
#include <thread>
#include <utility>

#include "common/count_words.hpp"
#include "common/output.hpp"
#include "mpi/messages.hpp"

namespace queens::cluster {
namespace {

using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;

// Each waking interrupts a counting thread. The workers hold enough spare batches to bridge this.
constexpr auto nap = 20ms;
// After a stop, for the workers' last reports. Schedulers allow about 30 seconds.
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

}  // namespace

app::Crew Coordinator::hire(int threads) {
  if (const int tasks = tasks_launched(); channel_.ranks() == 1 && tasks > 1) {
    throw InputError(
        fmt::format("{} tasks were started, but each is alone and would do the whole count; start them with "
                    "'srun --mpi=pmix', "
                    "or with the mpirun of the MPI that this was built with",
                    tasks));
  }
  const app::Crew here = app::local_crew(threads > 0 ? threads : channel_.cores());
  const int total = threads > 0 ? threads * channel_.ranks() : channel_.cores_of_all_ranks();
  const auto work = [=, this](const counting::Plan& plan, const store::Job& job,
                              const store::BatchSupply& supply, const std::stop_token& stop) {
    app::remark(fmt::format(
        "Counting on {} in {}.{}", app::quantity(total, "thread"), app::quantity(channel_.ranks(), "rank"),
        channel_.unused_cores() == 0
            ? ""
            : " The ranks are bound to only some of their machines' cores; see mpirun --bind-to."));
    const std::string assignment = encode(Assignment{job, threads});
    for (int rank = 1; rank < channel_.ranks(); ++rank) channel_.send(rank, Tag::assignment, assignment);
    working_ = channel_.ranks() - 1;

    std::stop_source halt;
    const std::stop_callback pass_on(stop, [&] { halt.request_stop(); });
    std::future<void> counting =
        std::async(std::launch::async, [&] { here.work(plan, job, supply, halt.get_token()); });
    try {
      serve(supply, halt, [&] {
        if (counting.valid() && counting.wait_for(0s) == std::future_status::ready) counting.get();
        return counting.valid();
      });
    } catch (...) {
      halt.request_stop();
      throw;
    }
    if (!failure_.empty()) throw std::runtime_error(failure_);
  };
  return {here.threads, total, work};
}

void Coordinator::serve(const store::BatchSupply& supply, std::stop_source& halt,
                        const std::function<bool()>& busy_here) {
  Clock::time_point deadline = Clock::time_point::max();
  while (busy_here() || (working_ > 0 && Clock::now() < deadline)) {
    if (halt.stop_requested() && !dismissed_) {
      dismiss();
      deadline = Clock::now() + patience;
    }
    if (const std::optional<Message> message = channel_.poll()) {
      if (!answer(*message, supply)) halt.request_stop();
    } else {
      std::this_thread::sleep_for(nap);
    }
  }
}

bool Coordinator::answer(const Message& message, const store::BatchSupply& supply) {
  const Report report = decode_report(message.text);
  for (const store::Batch& batch : report.finished) supply.finish(batch);
  if (!report.failure.empty() && failure_.empty())
    failure_ = fmt::format("rank {}: {}", message.from, report.failure);
  if (report.last) {
    --working_;
  } else if (!dismissed_) {
    Grant grant;
    while (grant.size() < report.wanted) {
      const std::optional<std::uint64_t> batch = supply.take();
      if (!batch) break;
      grant.push_back(*batch);
    }
    channel_.send(message.from, Tag::grant, encode(grant));
  }
  return !report.interrupted && report.failure.empty();
}

bool Coordinator::dismiss() {
  if (!std::exchange(dismissed_, true)) {
    for (int rank = 1; rank < channel_.ranks(); ++rank) channel_.send(rank, Tag::dismissal);
  }
  return working_ == 0;
}

}  // namespace queens::cluster
