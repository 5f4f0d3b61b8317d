#pragma once

#include <cstdint>
#include <memory>

#include "solve/cover.hpp"
#include "solve/deadline.hpp"

namespace CaDiCaL {
class Solver;
}

namespace queens {

/// Clause learning, by CaDiCaL. Slower than CoverSearch on random boards, but it takes lines of any width,
/// and it finds a contradiction that is confined to one part of a large board.
class SatSearch {
 public:
  /// The cover must outlive the search.
  SatSearch(const Remainder& remainder, const Cover& cover);
  ~SatSearch();

  /// Gives up after this many conflicts; another call then carries on.
  Completion run(std::int64_t conflicts, const Deadline& deadline);

 private:
  const Cover& cover_;
  std::unique_ptr<CaDiCaL::Solver> solver_;
};

}  // namespace queens
