#include <gmock/gmock.h>

#include <fstream>
#include <map>
#include <sstream>

#include "board/random.hpp"
#include "diagnosis/replay.hpp"
#include "notation/text.hpp"
#include "program/helpers.hpp"
#include "recording/value.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size);

namespace queens::homework {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::ThrowsMessage;

std::string first_version() {
  std::ostringstream text;
  text << std::ifstream(QUEENS_SOURCE_DIR "/tests/program/data/recording-1.queens").rdbuf();
  return text.str();
}

std::string replaced(std::string text, const std::string& old, const std::string& with) {
  return text.replace(text.find(old), old.size(), with);
}

TEST(Recording, OfTheFirstVersionOpensWhole) {
  const Replay replay(read_recording(first_version()));
  EXPECT_EQ(replay.recording().program.sources[0].name, "py08.py");
  EXPECT_EQ(replay.last_step(), 497U);
  EXPECT_EQ(replay.diagnosis().verdict, Verdict::not_taken_back);
  const Moment mistake = replay.at(replay.diagnosis().step);
  EXPECT_TRUE(mistake.is_mistake);
  EXPECT_EQ(mistake.line, 24);
  EXPECT_THAT(mistake.queens, ElementsAre(Square{0, 0}, Square{1, 2}));
  EXPECT_EQ(mistake.calls.back().function, "place_queens(1)");
  EXPECT_EQ(mistake.output, "");
  EXPECT_THAT(replay.at(replay.last_step(), Labels::chess).sentence, HasSubstr("a queen on square c3."));
  EXPECT_TRUE(replay.at(replay.last_step()).output.starts_with("Could not solve it\n"));
}

TEST(Recording, ReadsAsWindowsSavesIt) {
  std::string text = "\xEF\xBB\xBF";
  for (const char letter : first_version()) text += letter == '\n' ? "\r\n" : std::string(1, letter);
  EXPECT_EQ(read_recording(text).values, read_recording(first_version()).values);
  EXPECT_EQ(read_recording(text.substr(0, text.size() - 2)).steps.size(), 497U);
}

TEST(Recording, SaysWhatIsWrongWithIt) {
  const std::string text = first_version();
  const std::vector<std::pair<std::string, std::string>> cases = {
      {"", "not a recording"},
      {replaced(text, "recording 1", "recording 3"), "needs a later queens"},
      {text.substr(0, text.size() / 2), "cut short"},
      {text.substr(0, text.rfind("end")), "cut short"},
      {text + text, "more after its end"},
      {replaced(text, "\"python\"", "\"perl\""), "line 2: the language is unknown"},
      {replaced(text, "\nl 1\n", "\nl one\n"), "line 4: a number is missing"},
      {replaced(text, "v 0 SIZE 4", "v 7 SIZE 4"), "out of range"},
      {replaced(text, "v 0 SIZE 4", "v 0 SIZE #0"), "a value that is not there"},
      {replaced(text, "v 0 SIZE 4", "v 0 SIZE " + std::string(100'000, '[')), "not JSON"},
      {replaced(text, "c 1 <module>\n", ""), "outside any call"},
  };
  for (const auto& item : cases) {
    EXPECT_THAT([&] { read_recording(item.first); }, ThrowsMessage<InputError>(HasSubstr(item.second)));
  }
}

TEST(Recording, SurvivesRandomDamage) {
  const std::string whole = first_version();
  Random random(1);
  for (int trial = 0; trial < 600; ++trial) {
    std::string text = whole;
    for (int wound = 0; wound <= trial % 3; ++wound) {
      const std::size_t at = random.below(static_cast<std::uint32_t>(text.size()));
      text[at] =
          notation::is_digit(text[at]) ? "0123456789"[random.below(10)] : "Q_lrcv #[\n"[random.below(10)];
    }
    EXPECT_EQ(LLVMFuzzerTestOneInput(reinterpret_cast<const std::uint8_t*>(text.data()), text.size()), 0);
  }
}

TEST(Replay, AgreesWithPlayingTheChangesInOrder) {
  const Replay replay(recorded(sample("programs/py05.py")));
  const Recording& recording = replay.recording();
  std::map<Index, std::map<std::string, std::string>> frames;
  auto change = recording.changes.begin();
  for (Index step = 0; step < replay.last_step(); ++step) {
    for (; change != recording.changes.end() && change->step == step; ++change) {
      frames[change->frame][recording.names[change->name]] =
          show(*parse_value(recording.values[change->value]), true, 80);
    }
    const Moment moment = replay.at(step);
    Index frame = recording.steps[step].frame;
    for (auto call = moment.calls.rbegin(); call != moment.calls.rend();
         ++call, frame = recording.frames[frame].parent) {
      std::map<std::string, std::string> shown;
      for (const Variable& variable : call->variables) shown[variable.name] = variable.value;
      ASSERT_EQ(shown, frames[frame]) << "step " << step;
    }
    ASSERT_EQ(frame, none);
  }
}

TEST(Replay, TellsEachStep) {
  const Replay replay(read_recording(first_version()));
  std::string story;
  for (Index step = 0; step <= replay.last_step(); ++step) story += replay.at(step).sentence + "\n";
  for (const char* sentence :
       {"The program begins.\n", "SIZE is now 4. Line 2 is next.\n", "Line 22 calls free(0, 0).\n",
        "free(0, 0) returns True.\n", "A queen goes on row 1, column 2. Line 24 is next.\n"}) {
    EXPECT_THAT(story, HasSubstr(sentence));
  }
}

}  // namespace
}  // namespace queens::homework
