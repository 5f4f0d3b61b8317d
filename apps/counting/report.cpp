#include "counting/report.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "board/geometry.hpp"
#include "common/output.hpp"
#include "common/values.hpp"
#include "count/published.hpp"
#include "count/unique.hpp"
#include "counting/count_words.hpp"
#include "queens/notation.hpp"
#include "store/same_job.hpp"

namespace queens::app {
namespace {

// Counting the solutions that a half turn leaves unchanged takes seconds up to here, and days at n = 30.
constexpr int largest_quick_half_turn = 22;

/// Text from the file, so that Markdown shows it as it is.
std::string literally(std::string_view text) {
  std::string escaped;
  for (const char letter : on_one_line(text)) {
    if (std::string_view("\\`*_[]<>|&~!$").find(letter) != std::string_view::npos) escaped += '\\';
    escaped += letter;
  }
  return escaped;
}

template <class... Values>
void paragraph(fmt::format_string<Values...> format, Values&&... values) {
  print(fmt::format(format, std::forward<Values>(values)...) + "\n\n");
}

struct Contribution {
  std::uint64_t batches = 0;
  double seconds = 0;
  std::int64_t first = INT64_MAX;
  std::int64_t last = 0;
};

class Report {
 public:
  explicit Report(store::CountFile& file)
      : job_(file.job()), ledger_(job_.layout), evidence_(store::weigh_evidence(file)) {
    file.for_each([&](const store::Batch& batch) {
      ledger_.add(batch);
      if (!example_ || example_->solutions == 0) example_ = batch;
      Contribution& share = machines_[batch.origin];
      share = {share.batches + 1, share.seconds + static_cast<double>(batch.microseconds) / 1e6,
               std::min(share.first, batch.finished_at), std::max(share.last, batch.finished_at)};
    });
    if (!example_)
      throw std::runtime_error("there is nothing to report: " + in_quotes(file.name()) +
                               " holds no batches yet");
  }

  bool print_result() const {
    const Board& problem = job_.problem;
    const counting::Tally& whole = ledger_.whole();
    paragraph("# The number of solutions for {}", store::describe(problem));
    if (!whole.complete()) {
      paragraph("**This count is not complete.** {} of its {} are done, and hold {} solutions.",
                whole.batches_done, batches(whole.batches), whole.solutions.to_string());
    } else {
      const auto [agrees, words] = compare_with_published(problem, whole.solutions);
      paragraph("The total is **{}**. It {}{}.", whole.solutions.to_string(), words,
                agrees ? fmt::format(", whose source is {}", counting::published_source(problem.size)) : "");
    }
    if (!is_empty(problem))
      paragraph("The problem, with rows and columns counted from 0:\n\n    {}", problem_as_json());
    return !whole.complete() || compare_with_published(problem, whole.solutions).agrees != false;
  }

  void print_method() const {
    paragraph("## Method");
    paragraph(
        "{} The work is {} in {}, numbered as {}.",
        job_.fingerprint.starts_with("rows-")
            ? "Backtracking row by row, with the rows that have the fewest open squares first."
            : "Squares of different colours share no diagonal. For each choice of the rows and columns that "
              "hold "
              "queens on black squares, the two colours' placements are counted apart and multiplied.",
        quantity(job_.layout.tiers().back().units.end(), "unit"), batches(job_.layout.batch_count()),
        literally(store::describe_numbering(job_)));
    paragraph("It took {} of one core ({:.0f} s), not counting audits.",
              describe_duration(ledger_.whole().seconds_spent), ledger_.whole().seconds_spent);
    print(
        "| Machine | Program | Batches | Core time | First finished | Last finished "
        "|\n|---|---|---|---|---|---|\n");
    const auto moment = [](std::int64_t time) { return time == 0 ? "unrecorded" : describe_moment(time); };
    for (const auto& [origin, share] : machines_) {
      print_line(fmt::format("| {} | {} | {} | {} | {} | {} |", literally(describe_machine(origin)),
                             literally(describe_program(origin)), share.batches,
                             describe_duration(share.seconds), moment(share.first), moment(share.last)));
    }
    print("\n");
  }

  bool print_evidence() const {
    paragraph("## What was confirmed");
    paragraph("Confirmed by a second count: {}.", describe_confirmed(evidence_, ledger_.whole()));
    bool is_sound = evidence_.disputes.empty();
    if (!evidence_.audits.empty()) {
      print(
          "| Audit begun | On | Options | Method | Batches recounted | Wrong | Slices | Wrong "
          "|\n|---|---|---|---|---|---|---|---|\n");
      for (const store::AuditRecord& audit : evidence_.audits) {
        print_line(fmt::format("| {}{} | {} | {} | {} | {} | {} | {} | {} |",
                               describe_moment(audit.started_at), audit.finished ? "" : ", unfinished",
                               literally(audit.host), literally(audit.request), name_of(audit.method),
                               audit.batches, audit.wrong, audit.slices, audit.wrong_slices));
        is_sound = is_sound && audit.wrong_slices == 0;
      }
      paragraph(
          "\nThe plain method shares the units, but no search code, with the fast one that made the count. A "
          "fast recount "
          "tests\nthe machines and not the method. A slice is a small piece of a unit, counted by both "
          "methods.");
    }
    for (const auto& [saved, recounted] : evidence_.disputes) {
      paragraph("**Batch {} is disputed:** {} by {}, but {} by {}.", saved.number,
                saved.solutions.to_string(), literally(describe_machine(saved.origin)),
                recounted.solutions.to_string(), literally(describe_machine(recounted.origin)));
    }
    std::map<std::string, std::uint64_t> overruled;
    for (const store::Batch& batch : evidence_.overruled) ++overruled[describe_machine(batch.origin)];
    for (const auto& [machine, number] : overruled)
      paragraph("Found wrong and put right: {} from {}.", quantity(number, "result"), literally(machine));
    return is_sound;
  }

  bool print_symmetry(const ReportOptions& options) const {
    const int size = job_.problem.size;
    paragraph("## The symmetry check");
    if (!ledger_.whole().complete() || !is_empty(job_.problem) || size == 1) {
      paragraph("It applies only to the complete count of an empty board larger than 1.");
      return true;
    }
    const BigCount total = ledger_.whole().solutions;
    const BigCount quarter = *counting::count_symmetric(size, 1, options.threads, {});
    if (size > largest_quick_half_turn && !options.checks_half_turn) {
      const bool holds = total % 4 == quarter % 4;
      paragraph(
          "A quarter turn leaves T = {} solutions unchanged. All others come in sets of four or eight, so "
          "the total\n"
          "and T must leave the same remainder when divided by 4: {}. The half turn was not checked.",
          quarter.to_string(), holds ? "they do" : "**they do not**");
      return holds;
    }
    const BigCount half = *counting::count_symmetric(size, 2, options.threads, {});
    const BigCount sum = total + half + quarter * 2;
    paragraph(
        "A half turn leaves H = {} solutions unchanged, and a quarter turn T = {}. By Burnside's lemma, the "
        "total\n"
        "plus H plus 2T must be a multiple of 8: {}.",
        half.to_string(), quarter.to_string(),
        sum % 8 == 0 ? fmt::format("it is, which makes {} distinct solutions", (sum / 8).to_string())
                     : "**it is not**");
    return sum % 8 == 0;
  }

  void print_recipe() const {
    const counting::UnitRange units = job_.layout.units(example_->number);
    paragraph("## Recounting a batch");
    paragraph(
        "Any batch can be recounted without the saved file, from its first and last unit in the table. Add\n"
        "`--method plain` for the independent method. For batch {}, this prints {}:",
        example_->number, example_->solutions.to_string());
    paragraph("    {} --numbering {} --units {}-{}",
              is_empty(job_.problem)
                  ? fmt::format("queens runs recount {}", job_.problem.size)
                  : fmt::format("echo {} | queens runs recount -", shell_word(problem_as_json())),
              shell_word(job_.fingerprint), units.first, units.end() - 1);
  }

 private:
  std::string problem_as_json() const {
    const std::string text = to_text(job_.problem, Format::json);
    return on_one_line(text.substr(0, text.find_last_not_of('\n') + 1));
  }

  const store::Job& job_;
  store::Ledger ledger_;
  store::Evidence evidence_;
  std::map<counting::Origin, Contribution> machines_;
  std::optional<store::Batch> example_;
};

}  // namespace

bool print_report(store::CountFile& file, const ReportOptions& options) {
  const Report report(file);
  const bool agrees = report.print_result();
  report.print_method();
  const bool is_sound = report.print_evidence();
  const bool is_symmetric = report.print_symmetry(options);
  report.print_recipe();
  return agrees && is_sound && is_symmetric;
}

}  // namespace queens::app
