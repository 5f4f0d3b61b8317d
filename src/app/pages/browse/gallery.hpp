// A grid of a problem's solutions. It draws only what is in view, and finds solutions only a little ahead of
// that.
#pragma once

#include "draw/gallery.hpp"
#include "pages/context.hpp"

namespace queens::pages {

class Gallery {
 public:
  /// Past this many the gallery ends, to bound its memory.
  static constexpr int most_solutions = 3'000'000;

  explicit Gallery(Context& context) : context_(context) {}

  /// With `grouped`, one solution stands for all of its rotations and reflections.
  void open(const Board& problem, bool grouped, int selected);
  /// Lets the scroll bar span solutions that have not been found yet.
  void expect(int total) { expected_ = total; }
  /// Asks for more solutions if the view is near the end of those found.
  void update();

  int found() const { return static_cast<int>(columns_.size()) / problem_.size; }
  bool complete() const { return complete_; }
  int selected() const { return selected_; }
  /// Empty if it has not been found.
  Solution solution(int index) const;
  draw::GalleryLayout layout() const;

  Panel panel() const;
  void paint(draw::Canvas& canvas) const;
  bool input(const Input& input);

 private:
  int tiles() const { return complete_ ? found() : std::max(found(), expected_); }
  void select(int index);

  Context& context_;
  Board problem_;
  bool grouped_ = false;
  std::vector<std::uint8_t> columns_;  ///< The solutions found, end to end.
  bool complete_ = false;
  bool fetching_ = false;
  int expected_ = 0;
  int selected_ = 0;
  bool reveal_ = false;  ///< The selected one is to be scrolled to, once it has a tile.
  double scroll_ = 0;
};

}  // namespace queens::pages
