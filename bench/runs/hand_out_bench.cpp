// What one hand-out costs rank 0: receiving a result, saving it, and sending the next batch.
// Rank 0 is the real coordinator with a real file. Rank 1 plays a crowd of workers who finish at once.
//
// Usage: mpirun -n 2 hand_out_bench FILE
#include <fmt/format.h>

#include <ctime>

#include "mpi/coordinator.hpp"
#include "mpi/messages.hpp"
#include "store/saved_journal.hpp"

namespace {

using namespace queens;
using namespace queens::cluster;

constexpr int crowd = 200;

void play_workers(Channel& channel) {
  for (std::optional<Message> message; !message || message->tag != Tag::dismissal; message = channel.poll()) {
    if (!message) continue;
    if (message->tag == Tag::assignment) {
      for (int worker = 0; worker < crowd; ++worker)
        channel.send(0, Tag::report, encode(Report{.wanted = 1}));
    } else if (message->tag == Tag::recall) {
      channel.send(0, Tag::report, encode(Report{.last = true}));
    } else if (const Grant grant = decode_grant(message->text); !grant.empty()) {
      const counting::Origin origin{"made up", "none", "0123456789ab", "node-0123"};
      channel.send(0, Tag::report,
                   encode(Report{{{grant[0], 300'000'000'000'000, 1, origin, 1'800'000'000'000}}, 1}));
    }
  }
}

void coordinate(Channel& channel, const char* file) {
  Coordinator coordinator(channel, [](int) { return counting::Crew{1, 1, [](const auto&...) {}}; });
  store::SavedJournal journal(file);
  counting::Run run(Board{30}, {.part = {1, 50}}, &journal, [&](int) { return coordinator.hire(1); });
  const std::clock_t start = std::clock();
  run.count();
  const double seconds = static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
  fmt::print("{{\"seconds\": {}}}\n", seconds / static_cast<double>(run.tally().batches));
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
