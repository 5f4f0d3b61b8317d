#include "recording/find_board.hpp"

#include <algorithm>
#include <tuple>
#include <unordered_set>

#include "recording/layouts.hpp"
#include "recording/thresholds.hpp"
#include "recording/value.hpp"

namespace queens::homework {
namespace {

struct Score {
  bool is_sure = false;
  bool recurses = false;  ///< It changes, a queen at a time, within a function that calls itself.
  bool solved = false;
  /// Each call of the search finds one more queen than its caller. With only one queen ever, she tries square
  /// after square.
  bool keeps_step = false;
  bool stays_on_board =
      false;              ///< It names no more columns than it has rows, or than the size that was given.
  std::size_t legal = 0;  ///< Different positions without an attack.
  bool is_grid = false;
  bool searches = false;    ///< It is a global, or belongs to the function that calls itself.
  std::size_t changes = 0;  ///< That its own function made.

  friend auto operator<=>(const Score&, const Score&) = default;
};

struct Candidate {
  Score score;
  const Track* track = nullptr;
  Layout layout;
};

bool is_uniform(const Shape& shape) {
  return std::ranges::all_of(shape.cells, [&](int cell) { return cell == shape.cells[0]; });
}

/// Whether a variable in which no queen was seen could be a board that is still empty.
bool could_be_empty_board(const Subject& subject, const Layout& layout) {
  const Shape& last = subject.shape(subject.track.samples.size() - 1);
  if (layout.is_grid())
    return last.kind == Shape::Kind::table && last.width >= 4 && last.length() >= 4 * last.width;
  const bool is_blank =
      layout.kind == Layout::Kind::slots && layout.symbol == 0 && last.at(0) <= 0 && is_uniform(last);
  return is_blank && last.made_of == Shape::Cells::numbers && last.length() >= 4 &&
         subject.track.samples.size() == 1;
}

/// What a variable did, if it is read in some layout.
struct Conduct {
  std::unordered_set<std::uint64_t> legal;
  std::size_t positions = 0;
  std::size_t attacked = 0;     ///< Positions.
  std::size_t full_boards = 0;  ///< Positions with a queen for each slot, and not just zeros and ones.
  int most_together = 0;
  int most_queens = 0;
  std::set<int> columns;
  std::set<int> rows_moved;  ///< After the first position.
  bool solved = false;
};

Conduct conduct_of(const Search& search, int slots) {
  Conduct conduct;
  for (Index index = 1; index < search.nodes.size(); ++index) {
    const Node& node = search.nodes[index];
    conduct.columns.insert(node.square.column);
    conduct.most_queens = std::max(conduct.most_queens, node.depth);
    if (node.placed > search.nodes[1].placed && search.nodes[index - 1].placed != node.placed)
      conduct.rows_moved.insert(node.square.row);
    if (!node.shown) continue;
    ++conduct.positions;
    const auto extent = [&](int Square::* line) {
      const auto [least, most] = std::ranges::minmax(search.queens(index), {}, line);
      return most.*line - least.*line + 1;
    };
    if (node.depth == slots && extent(&Square::column) > 2) ++conduct.full_boards;
    if (!node.legal) {
      ++conduct.attacked;
      continue;
    }
    conduct.legal.insert(node.hash);
    conduct.most_together = std::max(conduct.most_together, node.depth);
    conduct.solved = conduct.solved || (node.depth >= 4 && extent(&Square::row) == node.depth &&
                                        extent(&Square::column) == node.depth);
  }
  return conduct;
}

bool keeps_step(const Subject& subject, const Search& search) {
  const std::vector<Frame>& frames = subject.recording.frames;
  for (Index frame = 1; frame < frames.size(); ++frame) {
    if (frames[frame].function == subject.recursion.function &&
        search.nodes[search.node_at(frames[frame].called)].depth + 1 != subject.recursion.depth[frame])
      return false;
  }
  return search.depth_first && subject.recursion.function != none;
}

std::optional<Score> score_of(const Subject& subject, const Layout& layout, const SizeHints& hints,
                              bool is_named) {
  const Search search = read_search(subject, layout);
  const std::vector<Sample>& samples = subject.track.samples;
  const Shape& last = subject.shape(samples.size() - 1);
  const Conduct conduct = conduct_of(search, layout.kind == Layout::Kind::slots ? last.length() : 0);

  const bool is_whole = last.length() >= 4 && conduct.rows_moved.size() > 1 &&
                        conduct.full_boards >= threshold::fewest_whole_boards &&
                        threshold::positions_per_whole_board * conduct.full_boards >= conduct.positions;
  const bool is_sure = search.moves.size() > 1 && (conduct.most_together >= 2 || is_whole);
  const bool mostly_attacked = 2 * conduct.attacked > conduct.positions;
  // The flags for the diagonals of eight queens also fold into a square.
  const bool is_folded = layout.is_grid() && last.kind == Shape::Kind::row;
  // Any list that changes at random is now and then free of attacks.
  const bool is_chance = is_folded ? conduct.most_together < 3 || mostly_attacked
                                   : !layout.is_grid() && !search.depth_first && !is_whole && mostly_attacked;
  const bool is_flags = !layout.is_grid() && conduct.columns.size() <= 2 && conduct.positions > largest_board;
  const bool is_plain =
      layout.symbol != 0 || (layout.kind == Layout::Kind::overwritten && conduct.columns.size() > 2);
  const bool placed_one =
      !conduct.legal.empty() && samples.size() > 1 && is_plain && last.made_of != Shape::Cells::letters;
  if (!is_named &&
      (is_chance || is_flags || !(is_sure || placed_one || could_be_empty_board(subject, layout))))
    return std::nullopt;

  const Recording& recording = subject.recording;
  const Index function = subject.track.function;
  const bool is_global = function == none && subject.track.name.find('.') == std::string::npos;
  const auto changes = std::ranges::count_if(samples, [&](const Sample& sample) {
    return is_global || recording.frames[recording.acting_frame(sample.step)].function == function;
  });
  // Where no variable shows much, a square table is the likeliest board.
  return Score{.is_sure = is_sure,
               .recurses = is_sure && search.depth_first && subject.recursion.function != none,
               .solved = is_sure && conduct.solved,
               .keeps_step = is_sure ? keeps_step(subject, search) : placed_one && layout.symbol == 0,
               .stays_on_board = conduct.most_queens <= largest_board &&
                                 std::ssize(conduct.columns) <=
                                     std::max(conduct.most_queens + 1,
                                              hints.given.empty() ? largest_board : *hints.given.rbegin()),
               .legal = !is_sure && layout.is_grid() && !is_folded ? SIZE_MAX : conduct.legal.size(),
               .is_grid = layout.is_grid(),
               .searches = is_global || (function != none && function == subject.recursion.function),
               .changes = static_cast<std::size_t>(changes)};
}

/// The rows or the columns on which queens were seen.
struct Span {
  int lowest = INT_MAX;
  int highest = 0;
  int highest_tried = 0;  ///< A loop may count one past the board before it gives up.
};

std::pair<Span, Span> spans_of(const Search& search, const Layout& layout) {
  Span rows;
  Span columns;
  for (auto node = search.nodes.begin() + 1; node != search.nodes.end(); ++node) {
    const auto [row, column] = node->square;
    columns.highest_tried = std::max(columns.highest_tried, column);
    if (node->legal || !search.depth_first) rows.highest = std::max(rows.highest, row);
    rows.lowest = std::min(rows.lowest, row);
    if (node->children == 0 && !layout.is_grid() && layout.kind != Layout::Kind::pairs) continue;
    columns.lowest = std::min(columns.lowest, column);
    columns.highest = std::max(columns.highest, column);
  }
  rows.highest_tried = rows.highest;
  return {rows, columns};
}

std::optional<int> smallest(const std::set<int>& sizes, int least, int most) {
  const auto found = sizes.lower_bound(least);
  return found != sizes.end() && *found <= most ? std::optional(*found) : std::nullopt;
}

Bounds choose_bounds(const Subject& subject, const Layout& layout, const Search& unbounded,
                     Finding& finding) {
  const auto [rows, columns] = spans_of(unbounded, layout);
  const Square capacity = subject.capacity(layout);
  const int room = std::min(capacity.row, capacity.column);
  const auto needs = [](const Span& span) { return span.highest + (span.lowest == 0 ? 1 : 0); };
  const int least = finding.least_size = std::max({1, needs(rows), needs(columns)});
  const int likely = least < 2 ? 4 : least;
  const SizeHints& hints = finding.hints;

  std::optional<int> size = hints.given.size() == 1 ? smallest(hints.given, least, room) : std::nullopt;
  if (!size) size = smallest(hints.steady, likely, room);
  // A loop may run past the edge of the board, one way.
  if (!size) size = smallest(hints.steady, std::max(4, std::min(needs(rows), needs(columns))), least);
  finding.size_is_sure = size && (*size <= least + 1 || *size >= room - 1 || hints.given.contains(*size));
  if (!size) size = smallest(hints.literals, std::max(likely, std::min(room, 4)), room);
  if (!size) size = room <= largest_board ? room : least;
  finding.size_is_sure = finding.size_is_sure || (*size == room && room <= least + 1);
  Bounds bounds{std::clamp(*size, 1, largest_board)};

  const bool unused_zero = rows.lowest > 0 && columns.lowest > 0 && unbounded.nodes.size() > 1;
  const auto origin = [&](const Span& span, int space) {
    return span.lowest > 0 && space > bounds.size && (unused_zero || span.highest_tried >= bounds.size) ? 1
                                                                                                        : 0;
  };
  bounds.origin = {origin(rows, capacity.row), origin(columns, capacity.column)};
  if (unused_zero && bounds.origin.row == 0 && columns.highest_tried < bounds.size) bounds.origin.column = 0;
  return bounds;
}

std::string describe(const Layout& layout, const Bounds& bounds, bool grows) {
  const std::string words = layout.is_grid()                           ? "a cell for each square"
                            : layout.kind == Layout::Kind::pairs       ? "a row and a column for each queen"
                            : layout.kind == Layout::Kind::overwritten ? "a column for each row, overwritten"
                            : grows                                    ? "a column for each row so far"
                                                                       : "a column for each row";
  return words + (bounds.origin.column == 1 ? ", counted from 1" : "");
}

bool is_called(const Track& track, const std::string& name) {
  return track.name == name || track.name.ends_with("." + name);
}

[[noreturn]] void refuse_variable(const Tracks& tracks, const std::string& name) {
  std::set<std::string> others;
  for (const Track& track : tracks.all) {
    if (tracks.shape(track.samples.back()).kind != Shape::Kind::number && others.size() < 8)
      others.insert(track.name);
  }
  std::string list;
  for (const std::string& other : others) list += (list.empty() ? "; try " : ", ") + other;
  throw InputError("the program has no list, array or dictionary called " + json_string(name.substr(0, 60)) +
                   " that could be a board" + list);
}

}  // namespace

Finding find_board(const Recording& recording, const std::string& variable) {
  const Tracks tracks = follow_variables(recording);
  const std::vector<bool> recursive = recursive_functions(recording);
  const auto subject_of = [&](const Track& track) {
    return Subject{recording, tracks, track, recursion_of(recording, recursive, track)};
  };
  Finding finding;
  const auto steps = static_cast<Index>(recording.steps.size());
  finding.hints = size_hints(recording, tracks, steps / 2, steps - steps / 4);
  std::optional<Candidate> best;
  for (const Track& track : tracks.all) {
    const auto is_number = [&](const Sample& sample) {
      return tracks.shape(sample).kind == Shape::Kind::number;
    };
    if (std::ranges::all_of(track.samples, is_number) || (!variable.empty() && !is_called(track, variable)))
      continue;
    const Subject subject = subject_of(track);
    for (const Layout& layout : possible_layouts(subject)) {
      const std::optional<Score> score = score_of(subject, layout, finding.hints, !variable.empty());
      if (score && (!best || *score > best->score)) best = {*score, &track, layout};
    }
  }
  if (!best && !variable.empty() && !recording.steps.empty()) refuse_variable(tracks, variable);

  if (!best) return finding;
  const Subject subject = subject_of(*best->track);
  const Search unbounded = read_search(subject, best->layout);
  finding.is_sure = best->score.is_sure;
  if (finding.is_sure) {
    const std::vector<Move>& moves = unbounded.moves;
    finding.hints = size_hints(recording, tracks, moves[moves.size() / 4].step, moves.back().step);
  }
  const Bounds bounds = choose_bounds(subject, best->layout, unbounded, finding);
  const bool grows = subject.capacity(best->layout).row == INT_MAX;
  finding.search = read_search(subject, best->layout, bounds);
  const auto strays = [&](const Node& node) {
    return node.depth > 0 && node.children > 0 && !within(bounds, node.square);
  };
  if (const auto stray = std::ranges::find_if(unbounded.nodes, strays); stray != unbounded.nodes.end()) {
    finding.search.strayed = stray->placed;
  }
  finding.search.layout = describe(best->layout, bounds, grows);
  finding.search.erases = best->layout.kind != Layout::Kind::overwritten && (best->layout.is_grid() || grows);
  return finding;
}

}  // namespace queens::homework
