// A local search at one of its steps. Each algorithm derives from this, and adds whatever state it needs.
#pragma once

#include "lesson/local/dice.hpp"
#include "lesson/local/placement.hpp"
#include "lesson/search_track.hpp"

namespace queens::lesson {

class LocalSearch : public Moment {
 public:
  virtual ~LocalSearch() = default;
  virtual std::unique_ptr<LocalSearch> clone() const = 0;

  /// The search must not be finished.
  void advance() {
    ++step;
    is_return(event.action) ? void(event = {Action::finish}) : take_step();
  }

  const Placement& board() const { return board_; }
  const Dice& dice() const { return dice_; }
  bool is_full() const { return empty_rows_ == 0; }
  /// What an experiment counts: the changes that were made to a full board.
  std::uint64_t moves() const { return moves_; }

  /// What `event` was, and why.
  virtual std::string tell(const Names& names) const = 0;
  /// Adds figures and marks to a lane that has the sentence, the queens and their attacks.
  virtual void show(Lane& lane) const = 0;
  virtual Work work() const;

  /// What a learner could be asked to predict now, and the verdict on an answer to that.
  virtual std::optional<Question> question(const Names& names) const = 0;
  virtual Verdict judge(Square guess, const Names& names) const = 0;

 protected:
  LocalSearch(const Problem& problem, Dice dice);
  LocalSearch(const LocalSearch&) = default;

  /// Does the one thing that follows `event`, and records it there.
  virtual void take_step() = 0;

  // Steps that algorithms share.
  /// Puts a queen on a random square of the first empty row.
  void place_at_random();
  void move_to(Square square);
  /// Takes off all queens but the pinned ones.
  void restart();
  void succeed();
  void give_up() { event = {Action::fail, {no_queen, no_queen}, false}; }

  /// The sentence for a placement, a solution or the finish.
  std::string tell_shared(const Names& names) const;
  /// "3 attacking pairs"
  static std::string pairs_in_words(int pairs) { return counted(pairs, "attacking pair"); }
  /// The squares that the row's queen may move to.
  Columns moves_in(int row) const {
    return problem_.is_pinned(row) ? 0 : problem_.unblocked[row] & ~(Columns{1} << board_.column(row));
  }
  /// A bit for each row whose queen is attacked and not pinned.
  std::uint32_t attacked_rows() const;
  /// The search one step from now.
  std::unique_ptr<LocalSearch> next() const;

  const Problem& problem_;
  Placement board_;
  Dice dice_;
  std::uint32_t empty_rows_ = 0;
  std::uint64_t moves_ = 0;

 private:
  std::uint32_t free_rows() const;
};

/// The LocalMethod of a derived class.
template <class Derived>
std::unique_ptr<LocalSearch> start_of(const Problem& problem, std::uint64_t seed) {
  return std::make_unique<Derived>(problem, seed);
}

}  // namespace queens::lesson
