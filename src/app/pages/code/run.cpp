#include "pages/code/run.hpp"

#include <cmath>
#include <utility>

#include "draw/shapes.hpp"
#include "lesson/recorded_track.hpp"

namespace queens::pages {
namespace {

constexpr std::size_t most_output_bytes = 100'000;
constexpr std::size_t output_width = 200;
constexpr double line_spacing = 1.3;

}  // namespace

ProgramRun::ProgramRun(Context& context, std::string text)
    : context_(context),
      text_(std::move(text)),
      replay_(std::make_shared<homework::Replay>(homework::read_recording(text_))) {}

std::unique_ptr<lesson::Session> ProgramRun::session(bool compared) const {
  lesson::Lesson lesson{{lesson::shown_size(*replay_)}};
  if (solutions_reached(replay_->search()).searched_on) lesson.goal = lesson::Goal::all_solutions;
  lesson::Tracks tracks = compared ? tracks_of(lesson) : lesson::Tracks{};
  tracks.insert(tracks.begin(), std::make_unique<lesson::RecordedTrack>(replay_));
  if (compared) lesson.rival = lesson.algorithm;
  // A line of the program and a step of the textbook have nothing in common; a placement does.
  lesson.level = compared;
  return std::make_unique<lesson::Session>(lesson, std::move(tracks));
}

void ProgramRun::show(lesson::Lane& lane) {
  const lesson::Step step = lane.moment.step;
  if (step == 0 && !lane.moment.finished() && replay_->diagnosis().step != 0)
    lane.caption.text = opening_note();
  std::string_view printed = replay_->at(static_cast<homework::Index>(step)).output;
  if (std::exchange(printed_, printed.size()) == printed.size()) return;
  if (printed.size() > most_output_bytes) {
    printed.remove_prefix(
        std::min(printed.find('\n', printed.size() - most_output_bytes) + 1, printed.size()));
  }
  output_ = lesson::shown_lines(printed, output_width);
  first_line_.reset();
}

std::string ProgramRun::opening_note() const {
  if (has_mistake()) return "This run has a mistake. Step through it, or go straight to the first mistake.";
  const bool is_right = replay_->diagnosis().verdict == homework::Verdict::correct;
  return (is_right ? "This program is correct. " : "Whether this program is correct cannot be told. ") +
         replay_->diagnosis().explanation;
}

draw::Rows ProgramRun::output_rows() const {
  draw::Rows rows{context_.area("output"), context_.theme.px(13) * line_spacing};
  const int last_page = std::max(0, static_cast<int>(output_.size()) - rows.visible());
  rows.first = std::clamp(first_line_.value_or(last_page), 0, last_page);
  return rows;
}

Panel ProgramRun::output_panel() const {
  const draw::Rows rows = output_rows();
  std::string in_view;
  for (int row = rows.first; row < rows.first + rows.visible() && row < std::ssize(output_); ++row)
    in_view += output_[row] + "\n";
  const double hidden = (static_cast<int>(output_.size()) - rows.visible()) * rows.height;
  return {"output",
          "Output so far",
          in_view.empty() ? "Nothing yet." : in_view,
          context_.revision,
          {},
          Panel::Scroll{rows.first * rows.height, rows.area.height + hidden}};
}

void ProgramRun::paint_output(draw::Canvas& canvas) const {
  const draw::Rows rows = output_rows();
  const draw::Font font{rows.height / line_spacing, false, true};
  if (output_.empty())
    return label(canvas, rows.box(0).moved({4, 0}), draw::Align::left, "Nothing yet.", {font.pixels},
                 context_.theme.muted);
  for (int row = rows.first; row < rows.first + rows.visible() && row < std::ssize(output_); ++row) {
    const std::string& line = output_[row];
    // Spaces become positions, because SVG would drop them.
    const std::size_t indent = std::min(line.find_first_not_of(' '), line.size());
    label(canvas, rows.box(row).moved({4 + text_width(line.substr(0, indent), font), 0}), draw::Align::left,
          line.substr(indent), font, context_.theme.text);
  }
}

void ProgramRun::scroll_output(const Input& input) {
  if (input.kind == Input::Kind::scroll)
    first_line_ = static_cast<int>(std::lround(input.amount / output_rows().height));
}

}  // namespace queens::pages
