// What one hand-out costs rank 0: receiving a result, saving it, and sending the next batch.
// Rank 0 is the real coordinator with a real file. Rank 1 plays a crowd of workers who finish at once.
//
// Usage: mpirun -n 2 hand_out_bench FILE
#include <fmt/format.h>

#include <ctime>
#include <thread>

#include "mpi/coordinator.hpp"
#include "mpi/messages.hpp"
#include "store/run.hpp"

namespace {

using namespace queens;
using namespace queens::cluster;

constexpr std::uint64_t batches = 300'000;
constexpr int crowd = 200;

void play_workers(Channel& channel) {
  int waiting = 0;
  for (std::optional<Message> message; !message || message->tag != Tag::dismissal; message = channel.poll()) {
    if (!message) continue;
    if (message->tag == Tag::assignment) {
      for (; waiting < crowd; ++waiting) channel.send(0, Tag::report, encode(Report{.wanted = 1}));
    } else if (const Grant grant = decode_grant(message->text); !grant.empty()) {
      channel.send(0, Tag::report,
                   encode(Report{{{grant[0], 300'000'000'000'000, 1, "made up", "none"}}, 1}));
    } else if (--waiting == 0) {
      channel.send(0, Tag::report, encode(Report{.last = true}));
    }
  }
}

void coordinate(Channel& channel, const char* file) {
  const auto plan = counting::make_plan(Board{30});
  const store::Job job{Board{30}, "made up", store::Layout({{{0, batches}, 1, 1}})};
  Coordinator coordinator(channel);
  const app::Crew crew = coordinator.hire(1);
  const std::thread::id main_thread = std::this_thread::get_id();
  const auto serve_only = [&](const store::BatchSupply& supply, const std::stop_token& stop) {
    const auto take = [&] {
      return std::this_thread::get_id() == main_thread ? supply.take() : std::nullopt;
    };
    crew.work(*plan, job, {take, supply.finish}, stop);
  };
  const std::clock_t start = std::clock();
  store::Run(job, {}, file).perform(serve_only, {.threads = 1});
  fmt::print("{{\"seconds\": {}}}\n", static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC / batches);
  coordinator.dismiss();
}

}  // namespace

int main(int argc, char** argv) try {
  Channel channel;
  if (argc != 2 || channel.ranks() != 2) Channel::abort(2);
  channel.rank() == 0 ? coordinate(channel, argv[1]) : play_workers(channel);
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 2;
}
