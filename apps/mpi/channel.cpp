#include "mpi/channel.hpp"

#include <mpi.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <list>
#include <thread>

#include "count/machine.hpp"
#include "count/workers.hpp"

// MPI's default is to end the job on any error, so no result is checked here.
namespace queens::cluster {
namespace {

int ranks_on_this_machine() {
  MPI_Comm machine = MPI_COMM_NULL;
  MPI_Comm_split_type(MPI_COMM_WORLD, MPI_COMM_TYPE_SHARED, 0, MPI_INFO_NULL, &machine);
  int ranks = 1;
  MPI_Comm_size(machine, &ranks);
  MPI_Comm_free(&machine);
  return ranks;
}

}  // namespace

struct Channel::Outbox {
  struct Letter {
    std::string text;
    MPI_Request request = MPI_REQUEST_NULL;
  };
  std::list<Letter> letters;

  void forget_delivered() {
    letters.remove_if([](Letter& letter) {
      int delivered = 0;
      MPI_Test(&letter.request, &delivered, MPI_STATUS_IGNORE);
      return delivered != 0;
    });
  }
};

Channel::Channel() : outbox_(std::make_unique<Outbox>()) {
  int provided = 0;
  MPI_Init_thread(nullptr, nullptr, MPI_THREAD_FUNNELED, &provided);
  MPI_Comm_rank(MPI_COMM_WORLD, &rank_);
  MPI_Comm_size(MPI_COMM_WORLD, &ranks_);

  const int ranks_here = ranks_on_this_machine();
  memory_ = counting::usable_memory() / ranks_here;
  const double cores_here = counting::slurm_cores().value_or(std::thread::hardware_concurrency());
  const int share = std::max(1, static_cast<int>(cores_here) / ranks_here);
  cores_ = std::min(share, counting::thread_count(0));
  std::array<int, 2> sums = {cores_, share - cores_};
  MPI_Allreduce(MPI_IN_PLACE, sums.data(), 2, MPI_INT, MPI_SUM, MPI_COMM_WORLD);
  cores_of_all_ranks_ = sums[0];
  unused_cores_ = sums[1];
}

Channel::~Channel() {
  for (Outbox::Letter& letter : outbox_->letters) MPI_Wait(&letter.request, MPI_STATUS_IGNORE);
  MPI_Finalize();
}

void Channel::send(int to, Tag tag, std::string text) {
  Outbox::Letter& letter = outbox_->letters.emplace_back();
  letter.text = std::move(text);
  MPI_Isend(letter.text.data(), static_cast<int>(letter.text.size()), MPI_CHAR, to, static_cast<int>(tag),
            MPI_COMM_WORLD, &letter.request);
}

std::optional<Message> Channel::poll() {
  outbox_->forget_delivered();
  MPI_Status status{};
  int found = 0;
  // A probe that finds nothing is what makes the library look at the network, so a second may find more.
  for (int probe = 0; probe < 2 && found == 0; ++probe) {
    MPI_Iprobe(MPI_ANY_SOURCE, MPI_ANY_TAG, MPI_COMM_WORLD, &found, &status);
  }
  if (found == 0) return std::nullopt;
  int length = 0;
  MPI_Get_count(&status, MPI_CHAR, &length);
  Message message{status.MPI_SOURCE, static_cast<Tag>(status.MPI_TAG), std::string(length, '\0')};
  MPI_Recv(message.text.data(), length, MPI_CHAR, status.MPI_SOURCE, status.MPI_TAG, MPI_COMM_WORLD,
           MPI_STATUS_IGNORE);
  return message;
}

void Channel::abort(int status) {
  MPI_Abort(MPI_COMM_WORLD, status);
  std::_Exit(status);
}

}  // namespace queens::cluster
