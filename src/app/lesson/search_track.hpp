// One of our own algorithms as a track: what both the window and `queens trace` follow.
#pragma once

#include <stop_token>

#include "lesson/timeline.hpp"
#include "lesson/track.hpp"

namespace queens::lesson {

enum class Ending { solved, no_solution, gave_up };

/// Amounts of work, each with its name: "queens placed", 113.
using Work = std::vector<std::pair<std::string_view, std::uint64_t>>;
Work work_of(const Counters& counters);

class SearchTrack : public Track {
 public:
  virtual const Search& search() const = 0;
  virtual Work work() const { return work_of(now().counters); }

  /// What the present step did, and why.
  std::string sentence(Labels labels = Labels::from_zero) const;
  /// For a track that is at its finish.
  Ending ending() const;
  /// Goes to that step or the finish, or as far as it has got once stopped.
  void run_to(Step step, const std::stop_token& stop = {});

  std::string program(Language language) const final { return to_text(lesson::program(search(), language)); }

 protected:
  /// The sentence, for a problem that has no contradiction.
  virtual std::string tell(const Names& names) const = 0;
  /// The caption without figures, and the code with the present step's line marked.
  Lane begin_lane(const Listing& lines, Labels labels) const;
};

std::unique_ptr<SearchTrack> follow(const Search& search, TimelineLimits limits = {});

}  // namespace queens::lesson
