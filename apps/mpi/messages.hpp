// What the ranks say to each other, as text, so that they may differ in byte order.
//
//   rank 0                          each worker
//   Assignment            ------>
//                         <------   Report: these are finished, and I want so many more
//   Grant                 ------>   (and so on, one grant for each report)
//                         <------   Report: my last
//   a dismissal           ------>   (once, and at any time: it also means "stop")
#pragma once

#include <string>
#include <vector>

#include "store/job.hpp"

namespace queens::cluster {

struct Assignment {
  store::Job job;
  int threads = 0;  ///< 0 for the rank's own cores.
};

/// Fewer batches than were wanted means that there are no more.
using Grant = std::vector<std::uint64_t>;

struct Report {
  std::vector<store::Batch> finished = {};
  std::size_t wanted = 0;
  bool last = false;
  bool interrupted = false;  ///< The worker leaves with batches unfinished.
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
