// A local search as a track.
#pragma once

#include "lesson/local/search.hpp"

namespace queens::lesson {

class LocalTrack final : public SearchTrack {
 public:
  LocalTrack(Search search, TimelineLimits limits);
  LocalTrack(const LocalTrack&) = delete;
  LocalTrack& operator=(const LocalTrack&) = delete;

  const Search& search() const override { return search_; }
  Work work() const override { return now_->work(); }

  const Moment& now() const override { return now_; }
  const Moment& frontier() const override { return timeline_.frontier(); }
  void explore(Step steps) override { timeline_.explore(std::min(steps, slice)); }
  void seek(Step step) override { timeline_.seek(now_, step); }
  bool run(Step steps, const Condition& reached) override {
    return timeline_.run(now_, std::min(steps, slice), reached);
  }
  Step first_step_where(const Condition& holds) override { return timeline_.first_step_where(holds); }

  Lane lane(const Viewing& viewing) override;
  std::optional<Question> question(Labels labels) const override { return now_->question(names(labels)); }
  Verdict judge(Square guess, Labels labels) const override { return now_->judge(guess, names(labels)); }

 private:
  /// A step may weigh a thousand squares, so this many take a few milliseconds.
  static constexpr Step slice = 4096;

  /// Any local search, as a value.
  class Snapshot {
   public:
    explicit Snapshot(std::unique_ptr<LocalSearch> search) : search_(std::move(search)) {}
    Snapshot(const Snapshot& other) : search_(other->clone()) {}
    Snapshot(Snapshot&&) = default;
    Snapshot& operator=(Snapshot other) {
      search_ = std::move(other.search_);
      return *this;
    }

    LocalSearch* operator->() const { return search_.get(); }
    operator const Moment&() const { return *search_; }

   private:
    std::unique_ptr<LocalSearch> search_;
  };

  struct Stepper {
    const Search& search;
    /// At every step so far, or Plot::gap. The settings bound the length of a run, to a few million steps.
    std::vector<std::int16_t> pairs = {};

    Snapshot start();
    void advance(Snapshot& state);
    void note_pairs(const Snapshot& state);
  };

  std::string tell(const Names& names) const override { return now_->tell(names); }
  Names names(Labels labels) const { return {search_.problem().size(), labels}; }
  Picture picture() const;

  Search search_;
  Timeline<Stepper> timeline_;
  Snapshot now_;
};

}  // namespace queens::lesson
