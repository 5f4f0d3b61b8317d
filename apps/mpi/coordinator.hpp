// Rank 0: its main thread serves the workers while its other threads count.
#pragma once

#include "common/count_command.hpp"
#include "mpi/channel.hpp"

namespace queens::cluster {

class Coordinator {
 public:
  explicit Coordinator(Channel& channel) : channel_(channel) {}

  /// The crew refers to this object, and works once.
  app::Crew hire(int threads);

  /// Sends the workers home. False if one has not been heard from since it was told to stop: MPI cannot then
  /// be ended in good order.
  bool dismiss();

 private:
  /// Whether all went well with the worker.
  bool answer(const Message& message, const store::BatchSupply& supply);
  void serve(const store::BatchSupply& supply, std::stop_source& halt,
             const std::function<bool()>& busy_here);

  Channel& channel_;
  int working_ = 0;
  bool dismissed_ = false;
  std::string failure_;
};

}  // namespace queens::cluster
