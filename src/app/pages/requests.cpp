#include "pages/requests.hpp"

#include <chrono>

#include "count/share.hpp"
#include "count/unique.hpp"
#include "game/puzzle.hpp"
#include "lesson/search_track.hpp"
#include "queens/count.hpp"

namespace queens::pages {
namespace {

using Clock = std::chrono::steady_clock;
using Progress = Performer::Progress;
using namespace std::chrono_literals;

Reply serve(const FindOutlook& request, const Progress&, const std::stop_token& stop) {
  game::Game game(request.problem);
  game.set_queens(request.queens);
  return game::outlook(game, stop).value_or(game::Outlook{});
}

Reply serve(const MakePuzzle& request, const Progress&, const std::stop_token&) {
  return Puzzle{make_puzzle(request.size, request.difficulty, request.seed)};
}

Reply serve(const CountShare& request, const Progress& progress, const std::stop_token& stop) {
  auto report = [&, last = Clock::now()](double fraction) mutable {
    if (Clock::now() - last < 100ms) return;
    last = Clock::now();
    progress(Counted{fraction});
  };
  if (request.shares > 1)
    return Counted{1, counting::count_share(request.board, request.share, request.shares, report, stop)};
  return Counted{1, count(request.board, {.stop = stop, .on_progress = [&](const CountProgress& so_far) {
                                            progress(Counted{so_far.fraction});
                                          }})};
}

Reply serve(const CountFamilies& request, const Progress&, const std::stop_token& stop) {
  return Counted{1, counting::count_unique(request.size, request.solutions, 0, stop)};
}

Reply serve(const MeasureWork& request, const Progress&, const std::stop_token& stop) {
  Measured measured;
  for (const lesson::Algorithm* algorithm : lesson::algorithms()) {
    auto& sizes = measured.work.emplace_back();
    if (algorithm->is_local() && algorithm->name != request.local_search) continue;
    for (int size = request.first_size; size <= request.last_size; ++size) {
      const auto track =
          lesson::follow({*algorithm, lesson::Problem({size}, request.goal, request.seed, request.tuning)});
      track->run_to(request.most_steps, stop);
      const lesson::Moment& last = track->now();
      if (!last.finished() || track->ending() == lesson::Ending::gave_up) break;
      sizes.push_back({last.counters.placements, last.counters.tests, last.step});
    }
  }
  return measured;
}

Reply serve(const MakeRuns& request, const Progress&, const std::stop_token& stop) {
  // In steps times rows, and not in time, so that every build gives the same replies. It is about 50 ms.
  constexpr std::uint64_t most_work = 2'000'000;
  const lesson::Search search(lesson::find_algorithm(request.algorithm),
                              lesson::Problem(request.board, {}, {}, request.tuning));
  RunsMade made;
  for (std::uint64_t work = 0;
       std::ssize(made.runs) < request.runs && work < most_work && !stop.stop_requested();) {
    made.runs.push_back(run_with_seed(search, request.first_seed + made.runs.size()));
    work += std::uint64_t{made.runs.back().steps} * request.board.size;
  }
  return made;
}

}  // namespace

Reply Performer::list(const ListSolutions& request, const std::stop_token& stop) {
  if (!solutions_ || request.board != next_.board || request.grouped != next_.grouped ||
      request.first < next_.first) {
    solutions_.emplace(request.board, request.grouped);
    next_ = {request.board, request.grouped};
  }
  // A batch ends early rather than keep what it has from being shown.
  const auto end = Clock::now() + 40ms;
  Listed listed;
  while (next_.first < request.first + request.most && (listed.columns.empty() || Clock::now() < end)) {
    const std::optional<Solution> next = solutions_->next({stop});
    if (!next) break;
    if (next_.first++ < request.first) continue;
    for (const int column : *next) listed.columns.push_back(static_cast<std::uint8_t>(column));
  }
  listed.complete = solutions_->finished();
  return listed;
}

Reply Performer::perform(const Request& request, const Progress& progress, const std::stop_token& stop) {
  try {
    return std::visit(
        [&]<class Kind>(const Kind& kind) {
          if constexpr (std::is_same_v<Kind, ListSolutions>) {
            return list(kind, stop);
          } else {
            return serve(kind, progress, stop);
          }
        },
        request);
  } catch (const std::bad_alloc&) {
    return Failed{"there is not enough memory"};
  } catch (const std::exception& error) {
    return Failed{error.what()};
  }
}

}  // namespace queens::pages
