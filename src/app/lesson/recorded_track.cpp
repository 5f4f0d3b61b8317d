#include "lesson/recorded_track.hpp"

#include <algorithm>
#include <ranges>
#include <utility>

#include "board/geometry.hpp"

namespace queens::lesson {
namespace {

using homework::Index;
using Kind = homework::Step::Kind;

constexpr std::size_t code_width = 100;
constexpr std::size_t row_width = 26;
constexpr int lines_in_view = 24;

std::string clipped(const std::string& text, std::size_t width) {
  return text.empty() ? "" : shown_lines(text, width).front();
}

std::string badge_of(homework::Verdict verdict) {
  std::string words = capitalised(std::string(name_of(verdict)));
  std::ranges::replace(words, '-', ' ');
  return words;
}

/// A row for each call, with as many of its variables as fit; below the globals and the running call, a row
/// for each of the rest. `steps` gets the step at which each row's call began.
std::vector<Call> recorded_stack(const homework::Moment& shown, std::vector<Index>& steps) {
  std::vector<Call> rows;
  for (const homework::Call& call : shown.calls) {
    const bool is_global = &call == &shown.calls.front();
    const bool runs = &call == &shown.calls.back() && !is_global;
    if (call.variables.empty() && is_global) continue;
    Call row{is_global ? "globals" : clipped(call.function.substr(0, call.function.find('(')), 14), "",
             is_global ? "" : "line " + std::to_string(call.line),
             runs ? Call::Standing::running : Call::Standing::waiting};
    std::vector<Call> details;
    // The newest first, because a loop's counter says more than the size.
    for (const homework::Variable& variable : call.variables | std::views::reverse) {
      const std::string pair = variable.name + "=" + variable.value;
      if (pair.size() <= 12 && row.variables.size() + pair.size() < row_width - 6) {
        row.variables.insert(0, row.variables.empty() ? pair : pair + " ");
      } else if (is_global || runs) {
        details.push_back({"· " + clipped(variable.name, 12), clipped(variable.value, row_width), "",
                           Call::Standing::returned});
      }
    }
    rows.push_back(std::move(row));
    rows.insert(rows.end(), details.rbegin(), details.rend());
    if (is_global && shown.calls_left_out > 0) {
      rows.push_back({"…", counted(shown.calls_left_out, "more call"), "", Call::Standing::returned});
    }
    steps.resize(rows.size(), call.called);
  }
  return rows;
}

}  // namespace

std::vector<std::string> shown_lines(std::string_view text, std::size_t width) {
  std::vector<std::string> lines;
  std::size_t column = 0;
  bool is_open = false;
  for (const char byte : text) {
    if (!is_open) lines.emplace_back(), column = 0;
    is_open = byte != '\n';
    if (!is_open || byte == '\r') continue;
    const auto bits = static_cast<unsigned char>(byte);
    const std::size_t before = column;
    column += byte == '\t' ? 4 - column % 4 : (bits & 0xC0) == 0x80 ? 0 : 1;
    if (column > width) {
      if (before <= width) lines.back() += "…";
    } else if (bits < ' ' || bits == 127) {
      lines.back().append(column - before, ' ');
    } else {
      lines.back() += byte;
    }
  }
  return lines;
}

RecordedTrack::RecordedTrack(std::shared_ptr<const homework::Replay> replay)
    : replay_(std::move(replay)),
      tree_(replay_->search()),
      lines_(shown_lines(replay_->recording().program.text(), code_width)),
      depths_(1) {
  for (const homework::Frame& frame : replay_->recording().frames | std::views::drop(1))
    depths_.push_back(depths_[frame.parent] + 1);
  end_ = moment_at(replay_->last_step());
  now_ = moment_at(0);
}

Moment RecordedTrack::moment_at(Step step) const {
  const auto index = static_cast<Index>(step);
  Moment moment{step, {Action::finish}, tree_.counters(index)};
  if (index == replay_->last_step()) return moment;
  const homework::Search& search = replay_->search();
  const homework::Step& recorded = replay_->recording().steps[index];
  const Index node = search.node_at(index);
  const Index before = index == 0 ? 0 : search.node_at(index - 1);
  moment.depth = depths_[recorded.frame];
  if (node > before) {
    moment.event = {search.is_solution(search.nodes[node]) ? Action::solution : Action::place,
                    search.nodes[node].square};
  } else if (node < before) {
    moment.event = {Action::remove, search.nodes[before].square};
  } else if (recorded.kind == Kind::call) {
    moment.event = {index == 0 ? Action::start : Action::call};
  } else {
    moment.event = {recorded.kind == Kind::leave ? Action::fail : Action::test};
  }
  return moment;
}

bool RecordedTrack::run(Step steps, const Condition& reached) {
  for (; steps > 0 && !now_.finished(); --steps) {
    seek(now_.step + 1);
    if (reached(now_)) return true;
  }
  return now_.finished();
}

Step RecordedTrack::first_step_where(const Condition& holds) {
  Step low = 0;
  for (Step high = end_.step; low < high;) {
    const Step middle = low + (high - low) / 2;
    holds(moment_at(middle)) ? high = middle : low = middle + 1;
  }
  return low;
}

Caption RecordedTrack::caption(const homework::Moment& shown) const {
  const homework::Diagnosis& diagnosis = replay_->diagnosis();
  Caption caption{"Line " + std::to_string(shown.line)};
  switch (now_.event.action) {
    case Action::start: caption = {"Start"}; break;
    case Action::call: caption = {"Call"}; break;
    case Action::fail: caption = {"Return"}; break;
    case Action::place: caption = {"Place"}; break;
    case Action::remove: caption = {"Backtrack", Tone::bad}; break;
    case Action::solution: caption = {"Solution", Tone::good}; break;
    default: break;
  }
  if (shown.is_mistake || now_.finished()) {
    const bool is_right = diagnosis.verdict == homework::Verdict::correct;
    caption = {badge_of(diagnosis.verdict), is_right           ? Tone::good
                                            : shown.is_mistake ? Tone::bad
                                                               : Tone::plain};
  }
  caption.text = shown.sentence;
  if (now_.step == 0 || now_.finished()) caption.note = describe_board(diagnosis.search);
  if (!shown.cause.empty()) caption.note = "Cause: " + shown.cause;
  if (now_.finished() && !replay_->recording().whole)
    caption.note += " The rest of the run was not recorded.";
  caption.count(now_.counters.placements, "placement");
  caption.count(now_.counters.removals, "removal");
  caption.count(now_.counters.solutions, "solution");
  return caption;
}

Picture RecordedTrack::picture(const homework::Moment& shown, bool dots) const {
  const int size = shown_size(*replay_);
  Picture picture = picture_of(Board{size});
  picture.has_array = false;
  for (const Square queen : shown.queens) {
    picture.at(queen).piece = SquareLook::Piece::queen;
    for (const Square other : shown.queens) {
      if (other == queen) break;
      if (attack(other, queen)) picture.attacks.emplace_back(other, queen);
    }
    for (int cell = 0; dots && cell < size * size; ++cell) {
      if (attack(queen, {cell / size, cell % size})) picture.cells[cell].mark = SquareLook::Mark::attacked;
    }
  }
  picture.solved = std::ssize(shown.queens) == size && picture.attacks.empty();
  return picture;
}

Lane RecordedTrack::lane(const Viewing& viewing) {
  const auto step = static_cast<Index>(now_.step);
  const homework::Diagnosis& diagnosis = replay_->diagnosis();
  const homework::Moment shown = replay_->at(step, viewing.labels);
  Lane lane{clipped(replay_->recording().program.sources[0].name, 40), now_, caption(shown),
            picture(shown, viewing.dots)};
  const auto [action, square, good, from] = now_.event;
  if (step == diagnosis.step && diagnosis.verdict == homework::Verdict::missed_solution) {
    // By now the search has moved on, so the board is shown as it was.
    lane.picture = picture({.queens = diagnosis.queens}, viewing.dots);
    lane.picture.spotlight = {Spotlight::Kind::safe, diagnosis.squares.front()};
  } else if (step == diagnosis.step) {
    lane.picture = picture({.queens = diagnosis.queens}, viewing.dots);
    lane.picture.culprits = diagnosis.squares;
  } else if (action == Action::place || action == Action::remove) {
    lane.picture.spotlight = {action == Action::place ? Spotlight::Kind::placed : Spotlight::Kind::taken_back,
                              square};
  }

  const auto index_of = [&](int line) { return line <= std::ssize(lines_) ? line - 1 : -1; };
  lane.code = {lines_, std::min(lines_in_view, static_cast<int>(lines_.size())), index_of(shown.line),
               lane.caption.tone};
  for (std::size_t call = 1; call + 1 < shown.calls.size(); ++call)
    lane.code.waiting.push_back(index_of(shown.calls[call].line));
  std::vector<Index> called;
  lane.stack = recorded_stack(shown, called);
  lane.no_stack = "No call is running.";
  if (viewing.call && *viewing.call < std::ssize(called)) {
    lane.picture = picture(replay_->at(called[*viewing.call]), viewing.dots);
    lane.caption = {"Looking back", Tone::plain, "This is the board as that call saw it when it began.",
                    "Choose the call again to return to the present.", lane.caption.figures};
  }
  if (viewing.tree) lane.tree = tree_.at(step, viewing.folding, {shown_size(*replay_), viewing.labels});
  return lane;
}

}  // namespace queens::lesson
