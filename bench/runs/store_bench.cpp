// The measurements of saved counts that need to be made from inside. measure.py runs them; each prints JSON.
#include <fmt/format.h>
#include <sys/resource.h>

#include <ctime>

#include "count/numbering.hpp"
#include "store/saved_journal.hpp"

namespace {

using namespace queens;
using namespace queens::counting;
using store::CountFile;

double seconds_on(clockid_t clock) {
  timespec time{};
  clock_gettime(clock, &time);
  return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_nsec) / 1e9;
}

double now() { return seconds_on(CLOCK_MONOTONIC); }

// Two whole runs differ by more than saving costs, so this adds up the cost itself: the time before and after
// the counting, and all that other threads compute during it.
void measure_saving(const Board& board, const std::string& file) {
  const auto other_threads = [] {
    return seconds_on(CLOCK_PROCESS_CPUTIME_ID) - seconds_on(CLOCK_THREAD_CPUTIME_ID);
  };
  const double start = now();
  double counting = 0;
  double beside = 0;
  const auto work = [&](const Task& task, const BatchSupply& supply, const std::stop_token& stop) {
    counting -= now();
    beside -= other_threads();
    local_crew(1).work(task, supply, stop);
    beside += other_threads();
    counting += now();
  };
  {
    store::SavedJournal journal(file);
    Run(board, {}, &journal, [&](int) { return Crew{1, 1, work}; }).count();
  }
  fmt::print("{{\"counting\": {}, \"saving\": {}}}\n", counting, now() - start - counting + beside);
}

void measure_opening(const Board& board, const std::string& file, double start) {
  double seconds = 0;
  const auto work = [&](const Task& task, const BatchSupply& supply, const std::stop_token& /*stop*/) {
    const auto counter = task.plan.fast_counter();
    supply.take();
    seconds = now() - start;
  };
  store::SavedJournal journal(file);
  Run run(board, {}, &journal, [&](int) { return Crew{1, 1, work}; });
  run.count();
  rusage usage{};
  getrusage(RUSAGE_SELF, &usage);
  fmt::print("{{\"seconds\": {}, \"megabytes\": {}, \"batches\": {}}}\n", seconds, usage.ru_maxrss / 1024,
             run.tally().batches_done);
}

// The worst file to resume: all batches but the last, with made-up results of a realistic length.
void fill(const Job& job, const std::string& name) {
  const Origin origin{"made up", "none", "0123456789ab", "node-0123", 123};
  CountFile file(name, job);
  file.update({}, [&] {
    for (std::uint64_t batch = 0; batch + 1 < job.layout.batch_count(); ++batch) {
      file.add({batch, 300'000'000'000'000 + batch, 200'000'000, origin, 1'800'000'000'000});
    }
  });
  fmt::print("{{\"megabytes\": {}}}\n", std::filesystem::file_size(name) >> 20);
}

}  // namespace

int main(int argc, char** argv) try {
  if (argc != 4) throw InputError("arguments: saving|open|fill N FILE");
  const double start = now();
  const std::string what = argv[1];
  const Board board{std::stoi(argv[2])};
  const auto plan = counting::make_plan(board, "colours-2:256");  // It has tens of millions of batches at 30.
  const Job job = Job::for_plan(board, *plan);
  if (what == "saving") measure_saving(board, argv[3]);
  if (what == "open") measure_opening(board, argv[3], start);
  if (what == "fill") fill(job, argv[3]);
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 2;
}
