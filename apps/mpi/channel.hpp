// All the MPI that the program uses, from its main thread only.
//
// Nothing here waits for a message: MPI's blocking calls spin, and would take a core from the counting.
// Callers poll, and sleep in between.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>

namespace queens::cluster {

enum class Tag { assignment, grant, report, recall, dismissal };

struct Message {
  int from = 0;
  Tag tag = Tag::dismissal;
  std::string text;
};

/// One to a process. It starts and ends MPI, and so waits for the other ranks both times.
class Channel {
 public:
  Channel();
  ~Channel();
  Channel(const Channel&) = delete;
  Channel& operator=(const Channel&) = delete;

  int rank() const { return rank_; }
  int ranks() const { return ranks_; }
  /// This rank's share of its machine's cores, within those that it is bound to.
  int cores() const { return cores_; }
  /// Its share of the memory that counts may use, in bytes.
  std::uint64_t memory() const { return memory_; }
  int cores_of_all_ranks() const { return cores_of_all_ranks_; }
  /// Cores of the job's machines that the ranks are not allowed to use.
  int unused_cores() const { return unused_cores_; }

  void send(int to, Tag tag, std::string text = {});
  std::optional<Message> poll();

  /// Ends every rank at once.
  [[noreturn]] static void abort(int status);

 private:
  struct Outbox;

  int rank_ = 0;
  int ranks_ = 1;
  int cores_ = 1;
  int cores_of_all_ranks_ = 1;
  int unused_cores_ = 0;
  std::uint64_t memory_ = 0;
  std::unique_ptr<Outbox> outbox_;
};

}  // namespace queens::cluster
