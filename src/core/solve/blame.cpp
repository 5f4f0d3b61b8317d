// Narrows the pins down by halving (QuickXplain: Junker, 2004), which takes about k log(n / k) searches to
// find k culprits among n pins.
#include <span>

#include "queens/check.hpp"
#include "solve/completion.hpp"

namespace queens {
namespace {

class Inquiry {
 public:
  Inquiry(const Board& problem, const Patience& patience)
      : trial_{problem.size, {}, problem.blocked, problem.excluded}, deadline_(patience) {}

  std::optional<std::vector<Square>> run(std::span<const Square> suspects) {
    if (!fails_with(suspects)) return std::nullopt;
    std::vector<Square> culprits;
    if (!suspects.empty() && !fails_with({})) culprits = narrow(suspects);
    if (gave_up_) return std::nullopt;
    return culprits;
  }

 private:
  void push(std::span<const Square> pins) {
    trial_.queens.insert(trial_.queens.end(), pins.begin(), pins.end());
  }
  void pop(std::span<const Square> pins) { trial_.queens.resize(trial_.queens.size() - pins.size()); }

  bool fails_with(std::span<const Square> pins) {
    gave_up_ = gave_up_ || deadline_.passed();
    if (gave_up_) return false;
    push(pins);
    const Outcome outcome =
        check(trial_, 0).is_legal() ? complete(Remainder(trial_), deadline_).outcome : Outcome::impossible;
    pop(pins);
    gave_up_ = outcome == Outcome::gave_up;
    return outcome == Outcome::impossible;
  }

  /// The trial's pins can be completed, but not together with all the suspects.
  std::vector<Square> narrow(std::span<const Square> suspects) {
    if (gave_up_) return {};
    if (suspects.size() == 1) return {suspects.front()};
    const auto front = suspects.first(suspects.size() / 2);
    const auto back = suspects.subspan(front.size());
    if (fails_with(front)) return narrow(front);

    const std::vector<Square> from_back = narrow_given(front, back);
    std::vector<Square> culprits;
    if (!fails_with(from_back)) culprits = narrow_given(from_back, front);
    culprits.insert(culprits.end(), from_back.begin(), from_back.end());
    return culprits;
  }

  std::vector<Square> narrow_given(std::span<const Square> kept, std::span<const Square> suspects) {
    push(kept);
    std::vector<Square> culprits = narrow(suspects);
    pop(kept);
    return culprits;
  }

  Board trial_;
  Deadline deadline_;
  bool gave_up_ = false;
};

/// A broken rule is the plainest reason, so its queens are the only suspects.
std::vector<Square> suspects_of(const Board& problem) {
  const CheckReport report = check(problem, 1);
  if (report.forbidden.total > 0) return report.forbidden.examples;
  if (report.attacks.total > 0) return {report.attacks.examples[0].first, report.attacks.examples[0].second};
  std::vector<Square> pins = problem.queens;
  sort_distinct(pins);
  return pins;
}

}  // namespace

std::optional<EmptyLine> find_empty_line(const Board& problem) {
  if (!check(problem, 0).is_legal()) return std::nullopt;
  const Remainder open(problem);
  for (const int row : open.rows()) {
    if (std::ranges::none_of(open.columns(), [&](int column) { return open.allows({row, column}); }))
      return EmptyLine{Line::row, row};
  }
  for (const int column : open.columns()) {
    if (std::ranges::none_of(open.rows(), [&](int row) { return open.allows({row, column}); }))
      return EmptyLine{Line::column, column};
  }
  return std::nullopt;
}

std::optional<std::vector<Square>> blame(const Board& problem, const Patience& patience) {
  return Inquiry(problem, patience).run(suspects_of(problem));
}

}  // namespace queens
