#include "pages/browse/browse_page.hpp"

#include <utility>

#include "board/geometry.hpp"
#include "draw/board.hpp"
#include "draw/shapes.hpp"
#include "pages/export/sheets.hpp"

namespace queens::pages {

using lesson::Tone;

bool BrowsePage::grouped() const { return group_ && is_empty(problem_); }

void BrowsePage::open(const lesson::Lesson& lesson, const Arrival& /*arrival*/) {
  const bool was_grouped = grouped();
  group_ = lesson.grouped;
  // A count goes on for as long as its question stays the same.
  if (std::exchange(problem_, lesson.board) != lesson.board || grouped() != was_grouped) counter_.end();
  gallery_.open(problem_, grouped(),
                static_cast<int>(std::min<std::uint64_t>(lesson.solution, Gallery::most_solutions)) - 1);
}

lesson::Lesson BrowsePage::lesson() const {
  return {.board = problem_,
          .page = lesson::PageName::browse,
          .solution = gallery_.selected() + std::uint64_t{1},
          .grouped = grouped()};
}

void BrowsePage::follow_size(int size) {
  const bool count_asked_for =
      problem_.size > Counter::quick_size && counter_.state() != Counter::State::idle;
  if (is_empty(problem_) && !count_asked_for && size != problem_.size) open_board({size});
}

Document BrowsePage::document(const ExportOptions& options) {
  const std::string queens = counted(problem_.size, "queen");
  if (shown_.empty()) {
    return board_sheet(options, "Browse", "A board for " + queens, lesson::picture_of(problem_), caption(),
                       context_.labels, context_.theme);
  }
  const std::string title = "Solution " + with_commas(gallery_.selected() + 1) + " for " + queens;
  return board_sheet(options, "Browse", title, lesson::picture_of(shown_),
                     {title, Tone::good, describe_relative() + "."}, context_.labels, context_.theme);
}

void BrowsePage::update() {
  if (counter_.state() == Counter::State::idle && problem_.size <= Counter::quick_size)
    counter_.start(problem_, grouped());
  if (counter_.state() == Counter::State::done && counter_.total() <= Gallery::most_solutions) {
    gallery_.expect(std::stoi(counter_.total().to_string()));
  }
  gallery_.update();
  if (Solution selected = gallery_.solution(gallery_.selected()); selected != original_) {
    shown_ = original_ = std::move(selected);
    before_.clear();
    motion_ = {};
  }
}

void BrowsePage::turn(Symmetry symmetry) {
  before_ = std::exchange(shown_, transformed(shown_, symmetry));
  turning_ = symmetry;
  motion_.start(context_, std::chrono::milliseconds(700));
}

std::string BrowsePage::describe_filter() const {
  std::string parts;
  for (const auto& [number, noun] : {std::pair(problem_.queens.size(), "queen"),
                                     {problem_.blocked.size(), "blocked square"},
                                     {problem_.excluded.size(), "excluded diagonal"}}) {
    if (number > 0) parts += (parts.empty() ? "" : " and ") + counted(number, noun);
  }
  return parts;
}

std::string BrowsePage::describe_relative() const {
  if (shown_.empty()) return is_empty(problem_) ? "" : "The board that was given";
  const auto family = images(original_);
  const std::string place = std::to_string(std::ranges::find(family, shown_) - family.begin() + 1);
  return (shown_ == before_ ? "Unchanged: still number " + place + " of "
                            : "Number " + place + " in a family of ") +
         std::to_string(family.size());
}

lesson::Caption BrowsePage::caption() const {
  std::string listed = grouped()            ? "Listed in order: one of each family of turns and flips"
                       : is_empty(problem_) ? "Listed in order: every solution"
                                            : "Listed in order: every completion of the board";
  if (gallery_.found() == Gallery::most_solutions)
    listed += ", as far as " + with_commas(Gallery::most_solutions);
  lesson::Caption words{"How many?", Tone::plain, "Counting needs no list, so it goes much further.",
                        listed + "."};
  if (counter_.state() == Counter::State::running) {
    const auto thousandths = static_cast<int>(1000 * counter_.fraction());
    const auto left = counter_.seconds_left();
    words.text = "Counting: " + std::to_string(thousandths / 10) + "." + std::to_string(thousandths % 10) +
                 "%" + (left ? ", with about " + describe_duration(*left) + " left." : ".");
  } else if (counter_.state() == Counter::State::done) {
    const std::uint64_t number = counter_.total() == 1 ? 1 : 2;
    words.tone = Tone::good;
    words.text =
        with_commas(counter_.total().to_string()) + " " +
        (grouped() ? noun_for(number, "family", "families") : noun_for(number, "solution")) +
        (is_empty(problem_) ? "" : " with the " + describe_filter() + " of the board that was given") +
        (problem_.size > Counter::quick_size ? ", counted in " + describe_duration(counter_.seconds()) + "."
                                             : ".");
  } else if (counter_.state() != Counter::State::idle) {
    words.text = counter_.state() == Counter::State::stopped ? "Stopped: the count was not finished."
                                                             : "The count failed.";
  }
  return words;
}

void BrowsePage::add_controls(Controls& controls) {
  const bool counting = counter_.state() == Counter::State::running;
  controls.section("Solutions");
  controls.size_picker(problem_.size, [this](int size) { open_board({size}); });
  controls
      .toggle("group", "Group by symmetry", "G", grouped(),
              [this](bool on) { open({.board = problem_, .grouped = on}, {}); })
      .in("top", context_.host.is_narrow() ? "Group" : "")
      .offered_if(is_empty(problem_));
  controls.button("clear", "Show all solutions again", "Del", [this] { open_board({problem_.size}); })
      .in("top", "Show all")
      .offered_if(!is_empty(problem_));
  controls.gap("top-gap", "top");
  controls
      .button("count", "Start or stop counting", "C",
              [this, counting] {
                counting ? counter_.end(Counter::State::stopped) : counter_.start(problem_, grouped());
              })
      .in("top", counting ? "Stop" : "Count")
      .primary();
  controls.progress("progress", "Progress of the count", counter_.fraction())
      .in("timeline")
      .offered_if(counting && problem_.size > Counter::quick_size);

  const auto add_turn = [&](const char* id, const char* name, const char* label, const char* key,
                            Symmetry symmetry) {
    controls.button(id, name, key, [this, symmetry] { turn(symmetry); })
        .in("relative", label)
        .enabled_if(!shown_.empty());
  };
  add_turn("turn", "Turn a quarter", "Turn", "T", Symmetry::rotate_90);
  add_turn("mirror", "Mirror left to right", "Mirror", "M", Symmetry::mirror_left_right);
  add_turn("flip", "Flip top to bottom", "Flip", "F", Symmetry::mirror_top_bottom);
  add_turn("diagonal", "Flip along the diagonal", "Diagonal", "D", Symmetry::transpose);
}

void BrowsePage::show(View& view) const {
  view.title = "Solutions for " + counted(problem_.size, "queen");
  if (!is_empty(problem_)) view.title = "Completions of a board with " + describe_filter();
  view.panels.push_back(gallery_.panel());
  view.panels.push_back({"relative", "Selected", describe_relative(), context_.revision + context_.frame});
  view.captions.push_back(caption());
  if (counter_.state() == Counter::State::running) view.announcement = "Counting.";
}

void BrowsePage::paint(const std::string& panel, draw::Canvas& canvas) const {
  if (panel == "gallery") return gallery_.paint(canvas);
  const draw::Theme& theme = context_.theme;
  const draw::Box area = context_.area(panel);
  const double words = theme.px(24);
  const double time = motion_.progress(context_);
  const double phase = time * time * (3 - 2 * time);
  if (shown_.empty() && !is_empty(problem_)) {
    paint_board(canvas, {area.inset(0, 0, 0, words), problem_.size, false}, lesson::picture_of(problem_),
                context_.labels, theme);
  } else {
    paint_turning(canvas, area.inset(0, 0, 0, words), time < 1 ? before_ : shown_, turning_,
                  time < 1 ? phase : 0, theme);
  }
  paragraph(canvas, area.inset(0, area.height - words, 0, 0), draw::Align::centre, describe_relative(),
            {theme.px(13)}, theme.muted);
}

}  // namespace queens::pages
