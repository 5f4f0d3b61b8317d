// What an audit checks. It goes by the cost model and never by a clock, so the same request and seed on the
// same batches always makes the same choice, and can be resumed or split into parts.
#pragma once

#include "store/records.hpp"

namespace queens::audit {

using counting::Batch;
using counting::CountMethod;

struct Request {
  static constexpr std::uint64_t every_batch = UINT64_MAX;
  static constexpr std::uint64_t usual_core_seconds = 600;

  /// How many batches to draw. Without it: none if `batches` names some, all of a machine that is named,
  /// and otherwise as many as suit the time.
  std::optional<std::uint64_t> sample = {};
  /// Without it, the audit takes a fresh one, and draws first from the batches that nothing has confirmed.
  /// With it, the draw heeds no record in the file, which whoever made the file could have forged.
  std::optional<std::uint64_t> seed = {};
  std::vector<std::uint64_t> batches = {};  ///< To check besides the sample.
  std::optional<std::string> host = {};     ///< This and `rank` narrow the draw to one machine's work.
  std::optional<int> rank = {};
  std::optional<CountMethod> method = {};  ///< Without it: plain, unless that would take too long.
  std::optional<std::uint64_t> slices = {};
  std::optional<std::uint64_t> core_seconds = {};  ///< The time to fill.
  counting::Part part = {};
  bool redo = false;  ///< Put right whatever is found wrong.

  bool names_machine() const { return host || rank; }
  bool covers(const counting::Origin& origin) const {
    return (!host || *host == origin.host) && (!rank || rank == origin.rank);
  }
  double budget() const { return static_cast<double>(core_seconds.value_or(usual_core_seconds)); }
  /// As options of the command line, but not quoted for a shell.
  std::string to_string() const;
};

struct Choice {
  CountMethod method = CountMethod::plain;
  std::vector<std::uint64_t> batches;  ///< In order.
  std::uint64_t drawn = 0;             ///< How many of those are there by chance alone.
  std::vector<std::uint64_t> slices;   ///< The seed of each.
};

struct Draw {
  const counting::Ledger& pool;  ///< The batches to draw from.
  std::uint64_t seed = 0;
  std::vector<std::uint64_t> confirmed = {};  ///< In order. These are drawn only once there are no others.
};

/// `suspects` are checked whatever the draw.
Choice choose(const Request& request, const counting::Job& job, const Draw& draw,
              const std::vector<std::uint64_t>& suspects);

}  // namespace queens::audit
