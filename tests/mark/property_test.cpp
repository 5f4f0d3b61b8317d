// What must hold of every verdict, tried on the recordings of the Python samples. They are the quick ones to
// record, and what is tested comes after recording.
#include <gmock/gmock.h>

#include <mutex>
#include <regex>

#include "board/small_boards.hpp"
#include "mark/marks.hpp"
#include "notation/spoil.hpp"
#include "program/helpers.hpp"

namespace queens::homework {
namespace {

struct Sample {
  std::string name;
  Recording recording;
  Diagnosis diagnosis;
};

const std::vector<Sample>& python_samples() {
  static const std::vector<Sample> all = [] {
    std::vector<Sample> found;
    for (const std::string folder : {"programs", "styles", "oddities"}) {
      for (const std::vector<std::string>& row : test::expected_of(folder)) {
        if (!row[0].ends_with(".py") || row[6].find("endless") != std::string::npos) continue;
        Sample& added = found.emplace_back(row[0], Recording{sample(folder + "/" + row[0], row[1])});
        if (!row[2].empty()) added.recording.program.arguments = {row[2]};
      }
    }
    std::vector<Sample*> work;
    work.reserve(found.size());
    for (Sample& each : found) work.push_back(&each);
    in_parallel(work, [](Sample* each) {
      each->recording = recorded(each->recording.program);
      each->diagnosis = diagnose(each->recording);
    });
    // Long runs would only make the properties slow.
    std::erase_if(found, [](const Sample& each) { return each.recording.steps.size() > 40'000; });
    return found;
  }();
  return all;
}

constexpr std::array asked = {Expect::all, Expect::one, Expect::unique, Expect::count, Expect::last};

Judgement marked(int size, Expect expect, std::string_view output) {
  return judge(mark::make_task(Board{size}, expect, {}, {.threads = 1}).value(), output);
}

std::vector<Board> boards_in(const std::string& output, int size) {
  std::vector<Board> boards;
  read_printout(output, size, {}, [&](PrintedBoard printed) { boards.push_back(std::move(printed.board)); });
  return boards;
}

Verdict verdict_with(Recording recording, std::string output) {
  recording.output = std::move(output);
  return diagnose(recording).verdict;
}

struct Tally {
  int trials = 0;
  int refusals = 0;

  void add(bool is_refusal) { ++trials, refusals += is_refusal ? 1 : 0; }
  void expect_few_refusals(int least_trials) const {
    EXPECT_GE(trials, least_trials);
    EXPECT_LT(refusals, trials / 5) << "refusing is no way to pass";
  }
};

/// The truth comes from how each output is made: one queen of one board moves, or the total is one off.
TEST(Verdicts, ASpoiltBoardOrTotalNeverPasses) {
  const std::vector<Solution> all = test::brute_force(Board{6});
  const auto list = [](const char* between, int base) {
    return [=](const Solution& solution) {
      std::string text;
      for (const int column : solution) text += std::to_string(column + base) + between;
      return text + "\n";
    };
  };
  const auto drawn = [](Format format) {
    return [=](const Solution& solution) { return to_text(to_board(solution), format) + "\n"; };
  };
  const std::vector<std::function<std::string(const Solution&)>> styles = {
      list(" ", 0),        list(", ", 1),       list("", 1),         list("\n", 0),
      drawn(Format::dots), drawn(Format::grid), drawn(Format::chess)};
  Recording recording = recorded(sample("oddities/heading-after-title.c", "6"));
  for (Step& step : recording.steps) step.printed = 0;
  Random random(20);
  Tally tally;
  for (int trial = 0; trial < 250; ++trial) {
    const auto& style = styles[trial % styles.size()];
    const std::string title = std::array{"", "Solution:\n", "Board #@\n", "Lösung @\n"}[random.below(4)];
    const std::string ending =
        std::array{"Total: @", "@ solutions found", "Hay @ soluciones"}[random.below(3)];
    const auto print = [&](const std::vector<Solution>& boards, std::size_t total) {
      std::string text;
      for (std::size_t i = 0; i < boards.size(); ++i)
        text += std::regex_replace(title, std::regex("@"), std::to_string(i + 1)) + style(boards[i]);
      return text + std::regex_replace(ending, std::regex("@"), std::to_string(total));
    };
    std::vector<Solution> boards = all;
    const bool spoils_total = random.below(3) == 0;
    int& column = boards[random.below(4)][random.below(6)];
    if (!spoils_total) column = (column + 1 + static_cast<int>(random.below(5))) % 6;
    const std::string spoilt = print(boards, spoils_total ? 3 + 2 * random.below(2) : 4);
    SCOPED_TRACE(spoilt);
    for (const Expect expect : {Expect::all, Expect::one, Expect::count}) {
      EXPECT_TRUE(marked(6, expect, print(all, 4)).is_right()) << marked(6, expect, print(all, 4)).reason;
      const Judgement judgement = marked(6, expect, spoilt);
      EXPECT_FALSE(judgement.is_right()) << judgement.reason;
      tally.add(judgement.is_unclear());
    }
    EXPECT_NE(verdict_with(recording, spoilt), Verdict::correct);
  }
  tally.expect_few_refusals(750);
}

TEST(Verdicts, ASpoiltSampleNeverPasses) {
  Tally tally;
  for (const auto& [name, recording, diagnosis] : python_samples()) {
    const int size = diagnosis.search.size;
    // In a run that shows its progress, most boards are wrong by design.
    if (diagnosis.verdict != Verdict::correct || !marked(size, Expect::one, recording.output).is_right())
      continue;
    const std::vector<Board> before = boards_in(recording.output, size);
    for (const std::string& spoilt : test::spoilings(recording.output, 8)) {
      const Verdict verdict = verdict_with(recording, spoilt);
      if (verdict == Verdict::correct || marked(size, Expect::one, spoilt).is_right()) {
        EXPECT_EQ(boards_in(spoilt, size), before) << name << ":\n" << spoilt;
      } else {
        tally.add(verdict == Verdict::unsure);
      }
    }
  }
  tally.expect_few_refusals(60);
}

TEST(Verdicts, DoNotChangeWithNamesCommentsPromptsOrStatistics) {
  Tally tally;
  std::mutex lock;
  in_parallel(python_samples(), [&](const Sample& each) {
    const auto& [name, recording, diagnosis] = each;
    // Statements of its own would make a solver into a script, which we do not call.
    if (recording.ending.kind != Ending::Kind::exited || recording.called) return;
    Program program = recording.program;
    const std::string& board = diagnosis.search.variable;
    if (std::regex_match(board, std::regex("[a-z_]{2,}")) &&
        !std::regex_search(program.sources[0].text, std::regex("[\"'].*\\b" + board + "\\b.*[\"']")))
      program.sources[0].text =
          std::regex_replace(program.sources[0].text, std::regex("\\b" + board + "\\b"), "shuffled_random");
    program.sources[0].text = "print('Enter the size of the board: ', end='')\n" + program.sources[0].text +
                              "\n# no random numbers are used here, nor argv[1]\n"
                              "print('\\nNodes visited: 92, time: 4 ms, total comparisons: 2')\n";
    const Diagnosis changed = diagnose(recorded(program));
    EXPECT_EQ(name_of(changed.verdict), name_of(diagnosis.verdict)) << name << ": " << changed.explanation;
    for (const Expect expect : asked) {
      if (diagnosis.search.size == 0) break;
      const auto fault_of = [&](const std::string& output) {
        return marked(diagnosis.search.size, expect, output).fault;
      };
      const Fault fault = fault_of(recording.output);
      EXPECT_EQ(fault_of("Enter N: " + recording.output + "\nSteps: 92\n"),
                fault == Fault::no_output ? fault_of("Steps: 92") : fault)
          << name;
    }
    const std::scoped_lock held(lock);
    tally.add(diagnosis.verdict == Verdict::unsure);
  });
  tally.expect_few_refusals(35);
}

/// `debug` lets a program choose its question. So what it calls correct answers some question that `mark` can
/// set, and what it calls a wrong output answers none of those that need the whole of it to be right.
TEST(Verdicts, OfDebugAndMarkNeverContradict) {
  Tally tally;
  for (const auto& [name, recording, diagnosis] : python_samples()) {
    if (diagnosis.search.size == 0 || recording.ending.kind != Ending::Kind::exited) continue;
    std::vector<std::string> outputs = test::spoilings(recording.output, 3, 2);
    outputs.push_back(recording.output);
    for (const std::string& output : outputs) {
      const auto mark = [&, size = diagnosis.search.size](Expect expect) {
        return marked(size, expect, output);
      };
      const Verdict verdict = verdict_with(recording, output);
      tally.add(verdict == Verdict::unsure);
      if (verdict == Verdict::correct) {
        EXPECT_FALSE(std::ranges::all_of(asked, &Judgement::is_wrong, mark)) << name << ":\n" << output;
      } else if (verdict != Verdict::unsure) {
        EXPECT_FALSE(mark(Expect::all).is_right() || mark(Expect::count).is_right()) << name << ":\n"
                                                                                     << output;
      }
    }
  }
  tally.expect_few_refusals(100);
}

}  // namespace
}  // namespace queens::homework
