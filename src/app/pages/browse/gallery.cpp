#include "pages/browse/gallery.hpp"

#include "draw/shapes.hpp"

namespace queens::pages {
namespace {

constexpr int found_ahead = 100;

}  // namespace

void Gallery::open(const Board& problem, bool grouped, int selected) {
  if (fetching_) context_.cancel_job("gallery");
  problem_ = problem;
  grouped_ = grouped;
  columns_ = {};
  complete_ = fetching_ = false;
  expected_ = 0;
  scroll_ = 0;
  selected_ = selected;
  reveal_ = true;
}

Solution Gallery::solution(int index) const {
  if (index >= found()) return {};
  const auto first = columns_.begin() + std::ptrdiff_t{index} * problem_.size;
  return {first, first + problem_.size};
}

draw::GalleryLayout Gallery::layout() const {
  const draw::Box area = context_.area("gallery");
  return {{area.width, area.height}, problem_.size, scroll_, context_.theme};
}

void Gallery::update() {
  if (complete_) selected_ = std::clamp(selected_, 0, std::max(0, found() - 1));
  const double height = layout().view.height;
  if (reveal_ && selected_ < tiles()) {
    const draw::Box tile = layout().tile(selected_);
    scroll_ += std::min(tile.top, std::max(0.0, tile.bottom() - height));
    reveal_ = false;
  }
  scroll_ = std::clamp(scroll_, 0.0, std::max(0.0, layout().height_of(tiles()) - height));

  const int wanted =
      std::min(std::max(layout().end_of_view(), selected_) + found_ahead, most_solutions) - found();
  if (complete_ || fetching_ || wanted <= 0) return;
  fetching_ = true;
  context_.start_job("gallery", ListSolutions{problem_, grouped_, found(), wanted},
                     [this](const Reply& reply, bool) {
                       const auto* listed = std::get_if<Listed>(&reply);
                       if (listed != nullptr)
                         columns_.insert(columns_.end(), listed->columns.begin(), listed->columns.end());
                       complete_ = listed == nullptr || listed->complete;
                       fetching_ = false;
                     });
}

Panel Gallery::panel() const {
  std::string columns;
  for (const int column : solution(selected_))
    columns += " " + Names{problem_.size, context_.labels}.column_label(column);
  return {"gallery",
          "Solutions",
          columns.empty() ? "None is in view."
                          : "Solution " + with_commas(selected_ + 1) + ", row by row:" + columns + ".",
          context_.revision,
          {"Left", "Right", "Up", "Down", "Home", "End"},
          Panel::Scroll{scroll_, layout().height_of(tiles())},
          {},
          true};
}

void Gallery::paint(draw::Canvas& canvas) const {
  const draw::GalleryLayout grid = layout();
  const draw::Theme& theme = context_.theme;
  for (int index = grid.first_in_view(); index < std::min(tiles(), grid.end_of_view()); ++index) {
    const Solution shown = solution(index);
    const std::string family =
        grouped_ && !shown.empty() ? " · family of " + with_commas(images(shown).size()) : "";
    paint_tile(canvas, grid.tile(index), shown, with_commas(index + 1) + family, index == selected_, theme);
  }
  if (tiles() > 0) return;
  paragraph(canvas, draw::Box::of(grid.view), draw::Align::centre,
            complete_ ? "There is no solution." : "Looking for the first solution…", {theme.px(18)},
            theme.muted);
}

void Gallery::select(int index) {
  selected_ = std::clamp(index, 0, std::max(0, tiles() - 1));
  reveal_ = true;
}

bool Gallery::input(const Input& input) {
  const draw::GalleryLayout grid = layout();
  if (input.kind == Input::Kind::scroll) {
    scroll_ = input.amount;
  } else if (input.kind == Input::Kind::release) {
    for (int index = grid.first_in_view(); index < std::min(tiles(), grid.end_of_view()); ++index) {
      if (grid.tile(index).contains(input.at)) select(index);
    }
  } else if (input.kind == Input::Kind::key) {
    const std::map<std::string, int> moves = {{"Left", -1},          {"Right", 1},
                                              {"Up", -grid.per_row}, {"Down", grid.per_row},
                                              {"Home", -selected_},  {"End", tiles()}};
    if (moves.contains(input.key)) select(selected_ + moves.at(input.key));
  } else {
    return false;
  }
  return true;
}

}  // namespace queens::pages
