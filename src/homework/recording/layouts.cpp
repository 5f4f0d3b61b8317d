#include "recording/layouts.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <span>
#include "recording/thresholds.hpp"

namespace queens::homework {
namespace {

constexpr std::size_t most_queens = 2 * largest_board;

/// A table's own, or that of a square board which is kept in one long row; otherwise 0.
int grid_width(const Shape& shape) {
  if (shape.kind == Shape::Kind::table) return shape.width;
  const auto root = static_cast<int>(std::lround(std::sqrt(shape.length())));
  return shape.kind == Shape::Kind::row && root >= 4 && root * root == shape.length() ? root : 0;
}

std::vector<int> commonest(const std::map<int, std::size_t>& counts, std::size_t most) {
  std::vector<int> symbols;
  symbols.reserve(counts.size());
  for (const auto& entry : counts) symbols.push_back(entry.first);
  std::ranges::stable_sort(symbols, std::greater{}, [&](int symbol) { return counts.at(symbol); });
  symbols.resize(std::min(most, symbols.size()));
  return symbols;
}

void add_grids(const Subject& subject, std::vector<Layout>& layouts) {
  std::map<int, std::size_t> written;
  std::map<int, std::size_t> held;
  const std::size_t count = std::min(subject.track.samples.size(), threshold::samples_for_symbols);
  for (std::size_t sample = 0; sample < count; ++sample) {
    const Shape& now = subject.shape(sample);
    if (grid_width(now) < 3) continue;
    for (int cell = 0; cell < now.length(); ++cell) {
      if (now.cells[cell] == Shape::missing) continue;
      ++held[now.cells[cell]];
      if (sample > 0 && now.cells[cell] != subject.shape(sample - 1).at(cell)) ++written[now.cells[cell]];
    }
  }
  if (held.empty()) return;
  const int blank = commonest(held, 1).front();
  if (held.size() > 1) written.erase(blank);
  for (const int symbol : commonest(written, threshold::symbols_tried))
    layouts.push_back({Layout::Kind::grid, symbol});
  if (written.size() != 1) layouts.push_back({Layout::Kind::filled_grid, blank});
}

std::vector<Square> on_grid(const Shape& shape, const Layout& layout) {
  std::vector<Square> queens;
  const int width = grid_width(shape);
  for (int cell = 0; width > 0 && cell < shape.length(); ++cell) {
    const int symbol = shape.cells[cell];
    const bool is_queen = layout.kind == Layout::Kind::grid
                              ? symbol == layout.symbol
                              : symbol != layout.symbol && symbol != Shape::missing;
    if (is_queen) queens.push_back({cell / width, cell % width});
  }
  return queens;
}

std::vector<Square> squares_in(const Shape& shape, const Layout& layout) {
  if (layout.is_grid()) return on_grid(shape, layout);
  std::vector<Square> queens;
  if (layout.kind == Layout::Kind::pairs) {
    for (int cell = 0; shape.width > 1 && cell < shape.length(); cell += shape.width) {
      queens.push_back({shape.at(cell), shape.at(cell + 1)});
    }
    return queens;
  }
  for (int row = 0; shape.kind == Shape::Kind::row && row < shape.length(); ++row) {
    const std::optional<int> column =
        column_in(shape, layout.kind == Layout::Kind::slots ? row : shape.length() - 1 - row);
    if (column && *column != layout.symbol) queens.push_back({row, *column});
  }
  return queens;
}

/// What an unset array holds by chance and never loses. It must not stretch the board while its size is
/// unknown.
std::vector<Square> fixtures(const Subject& subject, const Layout& layout) {
  if (!row_of(subject.recording.program.language).has_unset_memory) return {};
  std::vector<Square> fixed = squares_in(subject.shape(0), layout);
  const std::size_t count = subject.track.samples.size();
  for (const std::size_t sample : {count / 3, count / 2, count - 1}) {
    const std::vector<Square> later = squares_in(subject.shape(sample), layout);
    std::erase_if(fixed, [&](Square queen) { return std::ranges::find(later, queen) == later.end(); });
  }
  return fixed;
}

/// The sample with which the search begins. Before it, the board is still being filled, or holds rubbish.
std::size_t set_up(const Subject& subject) {
  const std::vector<Frame>& frames = subject.recording.frames;
  const auto first_call = std::ranges::find(frames, subject.recursion.function, &Frame::function);
  const auto later = std::ranges::upper_bound(subject.track.samples, first_call->called, {}, &Sample::step);
  return std::max<std::size_t>(1, later - subject.track.samples.begin()) - 1;
}

void read_present(const Subject& subject, const Layout& layout, const Bounds& bounds, Search& search) {
  const std::vector<Square> ignored = bounds.size == 0 ? fixtures(subject, layout) : std::vector<Square>{};
  for (const Sample& sample : std::span(subject.track.samples).subspan(set_up(subject))) {
    std::vector<Square> queens;
    for (const Square square : squares_in(subject.tracks.shape(sample), layout)) {
      const std::optional<Square> queen = within(bounds, square);
      if (queen && std::ranges::find(ignored, square) == ignored.end()) queens.push_back(*queen);
    }
    if (queens.size() > most_queens) queens.clear();
    search.show(sample.step, queens, subject.recursion.owner[subject.recording.acting_frame(sample.step)]);
  }
}

void note_callees(const Subject& subject, Search& search) {
  const std::vector<Frame>& frames = subject.recording.frames;
  for (Index frame = 1; frame < frames.size(); ++frame) {
    if (frames[frame].function != subject.recursion.function) continue;
    Node& node = search.nodes[search.node_at(frames[frame].called)];
    if (node.callee == none && node.owner == subject.recursion.owner[frames[frame].parent])
      node.callee = frame;
  }
}

}  // namespace

Square Subject::capacity(const Layout& layout) const {
  Square most;
  int shortest = INT_MAX;
  for (std::size_t sample = 0; sample < track.samples.size(); ++sample) {
    const Shape& now = shape(sample);
    const int width = layout.is_grid() ? grid_width(now) : std::max(1, now.width);
    if (width > 0)
      most = {std::max(most.row, (now.length() + width - 1) / width), std::max(most.column, width)};
    if (now.length() > 0) shortest = std::min(shortest, now.length());
  }
  // What grows has room for any board.
  if (layout.is_grid()) return {most.row < most.column ? most.column : most.row, most.column};
  return {shortest < most.row || layout.kind == Layout::Kind::pairs || shape(0).cells.empty() ? INT_MAX
                                                                                              : most.row,
          INT_MAX};
}

std::optional<int> column_in(const Shape& row, int slot) {
  int cell = row.at(slot);
  if (row.made_of == Shape::Cells::letters && cell >= '0' && cell <= '9') cell -= '0';
  if (row.made_of == Shape::Cells::truths || cell < 0 || cell > largest_board) return std::nullopt;
  return cell;
}

std::optional<Square> within(const Bounds& bounds, Square square) {
  const int limit = bounds.size == 0 ? largest_board + 1 : bounds.size;
  const auto fits = [&](int index, int origin) { return index >= origin && index < origin + limit; };
  if (!fits(square.row, bounds.origin.row) || !fits(square.column, bounds.origin.column)) return std::nullopt;
  return Square{square.row - bounds.origin.row, square.column - bounds.origin.column};
}

std::vector<Layout> possible_layouts(const Subject& subject) {
  bool has_rows = false;
  bool has_pairs = false;
  bool grows = false;
  bool has_zeros = false;
  for (std::size_t sample = 0; sample < subject.track.samples.size(); ++sample) {
    const Shape& shape = subject.shape(sample);
    has_rows = has_rows || (shape.kind == Shape::Kind::row && shape.made_of != Shape::Cells::truths);
    has_pairs =
        has_pairs || ((shape.width == 2 || shape.width == 3) && shape.made_of == Shape::Cells::numbers);
    has_zeros = has_zeros || std::ranges::count(shape.cells, 0) >= std::max(3, shape.length() - 2);
    grows = grows || shape.length() != subject.shape(0).length();
  }
  std::vector<Layout> layouts;
  add_grids(subject, layouts);
  if (has_pairs) layouts.push_back({Layout::Kind::pairs});
  if (!has_rows) return layouts;
  layouts.push_back({Layout::Kind::slots});
  if (const auto overwritten = overwritten_layout(subject)) layouts.push_back(*overwritten);
  if (has_zeros) layouts.push_back({Layout::Kind::slots, 0});
  if (grows) layouts.push_back({Layout::Kind::front_first});
  return layouts;
}

Search read_search(const Subject& subject, const Layout& layout, const Bounds& bounds) {
  Search search{.variable = subject.track.name, .size = bounds.size};
  (layout.kind == Layout::Kind::overwritten ? read_overwritten : read_present)(subject, layout, bounds,
                                                                               search);
  note_callees(subject, search);
  std::size_t leaps = 0;
  for (std::size_t index = 2; index < search.nodes.size(); ++index) {
    leaps +=
        search.nodes[index].placed == search.nodes[index - 1].placed && search.nodes[index].shown ? 1 : 0;
  }
  search.depth_first = leaps == 0 || (leaps - 1) * threshold::moves_per_leap < search.moves.size() ||
                       layout.kind == Layout::Kind::overwritten;
  return search;
}

}  // namespace queens::homework
