// What the ranks say to each other, as text, so that they may differ in byte order.
//
//   rank 0                          each worker
//   Assignment            ------>
//                         <------   Report: these are finished, and I want so many more
//   Grant                 ------>   (and so on, one grant for each report)
//   a recall              ------>   (when all is counted, or after a stop)
//                         <------   Report: my last (sooner, if the worker fails or gets a signal)
//   a dismissal           ------>   (once, and at any time; before that, there may be more assignments)
#pragma once

#include <string>
#include <vector>

#include "count/job.hpp"

namespace queens::cluster {

struct Assignment {
  counting::Job job;
  counting::CountMethod method = counting::CountMethod::fast;
  int threads = 0;           ///< 0 for the rank's own cores.
  std::uint64_t memory = 0;  ///< 0 for the rank's own share.
};

/// Fewer batches than were wanted means that there are no more for now.
using Grant = std::vector<std::uint64_t>;

struct Report {
  std::vector<counting::Batch> finished = {};
  std::size_t wanted = 0;
  bool last = false;
  bool interrupted = false;  ///< The worker got a signal to stop.
  std::string failure = {};
};

std::string encode(const Assignment& assignment);
std::string encode(const Grant& grant);
std::string encode(const Report& report);

/// These throw std::runtime_error for a message that makes no sense.
Assignment decode_assignment(const std::string& text);
Grant decode_grant(const std::string& text);
Report decode_report(const std::string& text);

}  // namespace queens::cluster
