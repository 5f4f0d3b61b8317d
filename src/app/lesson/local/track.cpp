#include "lesson/local/track.hpp"

namespace queens::lesson {

LocalTrack::Snapshot LocalTrack::Stepper::start() {
  Snapshot state(std::get<LocalMethod>(search.algorithm().method)(search.problem(), search.problem().seed));
  note_pairs(state);
  return state;
}

void LocalTrack::Stepper::advance(Snapshot& state) {
  state->advance();
  note_pairs(state);
}

void LocalTrack::Stepper::note_pairs(const Snapshot& state) {
  if (state->step < pairs.size()) return;
  pairs.push_back(static_cast<std::int16_t>(state->is_full() ? state->board().pairs() : Plot::gap));
}

LocalTrack::LocalTrack(Search search, TimelineLimits limits)
    : search_(std::move(search)), timeline_({search_}, limits), now_(timeline_.at(0)) {}

Picture LocalTrack::picture() const {
  const Problem& problem = search_.problem();
  Picture picture = picture_of(problem.board);
  if (problem.contradiction) return picture;
  const std::vector<Square> queens = now_->board().queens();
  for (const Square queen : queens) {
    if (!problem.is_pinned(queen.row)) picture.at(queen).piece = SquareLook::Piece::queen;
  }
  picture.attacks = attacking_pairs(queens);
  picture.solved = now_->counters.solutions > 0;
  const auto [action, square, good, from] = now_->event;
  if (action == Action::place) picture.spotlight = {Spotlight::Kind::placed, square};
  if (from != no_queen) picture.spotlight = {Spotlight::Kind::placed, square, Square{square.row, from}};
  return picture;
}

Lane LocalTrack::lane(const Viewing& viewing) {
  Lane lane = begin_lane(listing(search_, viewing.language), viewing.labels);
  lane.picture = picture();
  lane.plot = viewing.tree ? plot_of(timeline_.stepper().pairs, now_->step) : Plot{};
  if (!search_.problem().contradiction) now_->show(lane);
  lane.code.tone = lane.caption.tone;
  return lane;
}

}  // namespace queens::lesson
