// What must hold of every text, whatever its notation.
#include <filesystem>
#include <sstream>
#include <utility>

#include "board/random.hpp"
#include "board/small_boards.hpp"
#include "notation/cases.hpp"
#include "notation/reader.hpp"
#include "notation/spoil.hpp"
#include "queens/check.hpp"

namespace queens::test {
namespace {

/// As `check` reads them. Nothing if the text is refused.
std::optional<Boards> judged(std::string_view text) {
  Boards boards;
  try {
    notation::Reader({}, [&](Board board) { boards.push_back(std::move(board)); }, {.judges = true})
        .read(text);
  } catch (const InputError&) {
    return std::nullopt;
  }
  return boards;
}

/// Every text in the tests that holds boards, but for UTF-16, which has no room for a line end of one byte.
std::vector<std::pair<std::string, std::string>> readable_texts() {
  auto texts = cases_in("one-board.txt");
  for (const auto& each : cases_in("two-boards.txt")) texts.push_back(each);
  for (const char* folder : {"boards", "printouts"}) {
    for (const auto& file :
         std::filesystem::directory_iterator(QUEENS_SOURCE_DIR "/tests/samples/" + std::string(folder))) {
      std::ostringstream bytes;
      bytes << std::ifstream(file.path(), std::ios::binary).rdbuf();
      std::string text = bytes.str();
      if (!text.ends_with('\n')) text += '\n';
      if (file.path().stem() != "expected" && !text.starts_with('\xFF') && judged(text))
        texts.emplace_back(file.path().filename().string(), text);
    }
  }
  return texts;
}

TEST(Reading, ARepeatedTextGivesItsBoardsRepeated) {
  for (const auto& [title, text] : readable_texts()) {
    const Boards once = judged(text).value_or(Boards());
    if (once.at(0).size == 1) continue;  // A column of Qs is refused: it may be a board drawn with spaces.
    // Each count that could make a square of the rows, and one that passes the end of a block.
    for (const std::size_t times :
         std::initializer_list<std::size_t>{2, 3, 4, 6, 7, 8, 9, 16, 36, 70'000 / text.size() + 1}) {
      Boards expected;
      for (std::size_t i = 0; i < times; ++i) expected.insert(expected.end(), once.begin(), once.end());
      if (judged(repeated(text, times)) == expected) continue;
      ADD_FAILURE() << title << ", " << times << " times: " << error_of(repeated(text, times)).substr(0, 200);
      break;
    }
  }
}

/// Hands over one byte at a time, as a slow pipe might.
class Trickle : public std::streambuf {
 public:
  explicit Trickle(std::string text) : text_(std::move(text)) {}

 protected:
  int_type underflow() override {
    if (place_ == text_.size()) return traits_type::eof();
    char* byte = &text_[place_++];
    setg(byte, byte, byte + 1);
    return traits_type::to_int_type(*byte);
  }

 private:
  std::string text_;
  std::size_t place_ = 0;
};

TEST(Reading, DoesNotDependOnHowTheTextArrives) {
  for (const auto& [title, text] : readable_texts()) {
    Trickle trickle(text);
    std::istream input(&trickle);
    Boards boards;
    EXPECT_NO_THROW(read_boards(input, [&](Board board) { boards.push_back(std::move(board)); })) << title;
    EXPECT_EQ(read_as(boards), error_of(text)) << title;
  }
}

/// Prints solutions in a style that is drawn by lot.
class Printer {
 public:
  explicit Printer(std::uint64_t seed) : random_(seed) {}

  std::string print(const std::vector<Solution>& solutions) {
    const std::string title =
        any({"", "", "Solution @:\n", "@\n", "No. @\n", "--- @ ---\n", "Board #@\n\n", "@)\n"});
    const std::string after = any({"", "\n", "\n", "========\n", "------\n", "****\n", "ok\n"});
    std::string text = any({"", "", "Enter n: \n", "N-Queens by backtracking\n\n"});
    const Random style(random_.next());
    for (std::size_t i = 0; i < solutions.size(); ++i) {
      random_ = style;
      const std::uint64_t kind = random_.next() % 3;
      const std::string board = kind == 0   ? list(solutions[i])
                                : kind == 1 ? pairs(solutions[i])
                                            : grid(solutions[i]);
      text += filled(std::string(title).append(board).append(after), '@', i + 1);
    }
    return text + any({"", "Total: 4 solutions\n", "took 0.25 s\n"});
  }

 private:
  std::string any(std::initializer_list<const char*> choices) {
    return choices.begin()[random_.next() % choices.size()];
  }

  static std::string filled(const std::string& pattern, char place, std::size_t number) {
    std::string text;
    for (const char c : pattern) text += c == place ? std::to_string(number) : std::string(1, c);
    return text;
  }

  /// Joins the items, and puts brackets or a frame round them.
  std::string row_of(const std::vector<std::string>& items, const std::string& separator,
                     const std::string& ends) {
    std::string text = ends.substr(0, ends.size() / 2);
    for (const std::string& item : items) text += (&item == items.data() ? "" : separator) + item;
    return text + ends.substr(ends.size() / 2);
  }

  std::string line_of(const std::vector<std::string>& items) {
    const std::string label = any({"", "", "q = ", "Solution @: ", "@. ", "found ", "#@ ", "* "});
    const std::string separator = any({" ", ", ", ",", "\t", "; ", "  ", " | ", "\n", ",\n"});
    const std::string ends = any({"", "", "[]", "()", "{}", "[  ]", "<>", "\"\""});
    const std::string remark = any({"", "", ";", " is valid", " (0.1 s)"});
    // "q = 5" over a column of numbers may as well be its size, so only brackets join a label to one.
    const bool is_column = separator.ends_with('\n') && ends.find_first_of("[({") == std::string::npos;
    return (is_column ? row_of(items, separator, ends) : label + row_of(items, separator, ends) + remark) +
           "\n";
  }

  std::string list(const Solution& solution) {
    const std::size_t base = random_.next() % 2;
    const std::string item = any({"C", "C", "C", "C.0", "'C'", "np.int64(C)", "[C]"});
    std::vector<std::string> items;
    for (const int column : solution) items.push_back(filled(item, 'C', column + base));
    return line_of(items);
  }

  std::string pairs(const Solution& solution) {
    const std::size_t base = random_.next() % 2;
    const std::string item =
        any({"(R, C)", "[R,C]", "R: C", "queen(R,C)", "q[R]=C", "x_R = C", "row R col C", "R->C", "R/C"});
    std::vector<std::string> items;
    items.reserve(solution.size());
    for (std::size_t row = 0; row < solution.size(); ++row)
      items.push_back(filled(filled(item, 'R', row + base), 'C', solution[row] + base));
    return line_of(items);
  }

  std::string grid(const Solution& solution) {
    const std::string queen = any({"Q", "Q", "1", "X", "*", "#", "&", "N", "O", "+", "♛", "●", "$"});
    std::string light = any({".", "-", "_", "0", "x", "o", "#", "*", "□", "~", "+"});
    if (light == queen || (light == "x" && queen == "X") || (light == "o" && queen == "O")) light = ".";
    const std::string dark = random_.next() % 4 == 0 ? any({"/", "■", "."}) : light;
    const std::string separator = any({"", " ", " ", "  ", ",", "\t", "|", " | ", ", "});
    const std::string ends = any({"", "", "[]", "||", "|  |", "\"\""});
    const std::string label = any({"", "", "", "R ", "R: ", "row R: "});
    const std::string below = any({"\n", "\n", "\n", "\n\n", "\n+---+---+\n"});
    std::string text;
    for (std::size_t row = 0; row < solution.size(); ++row) {
      std::vector<std::string> squares;
      squares.reserve(solution.size());
      for (std::size_t column = 0; column < solution.size(); ++column)
        squares.push_back(std::cmp_equal(solution[row], column) ? queen
                          : (row + column) % 2 == 0             ? light
                                                                : dark);
      text += filled(label, 'R', row + 1) + row_of(squares, separator, ends) + below;
    }
    return text;
  }

  Random random_;
};

TEST(Reading, AnyMarksWrappingOrLabelsGiveTheSolutionsOrARefusal) {
  std::vector<std::vector<Solution>> sets;
  for (const int size : {4, 5, 6, 7}) sets.push_back(brute_force(Board{size}));
  constexpr int trials = 6000;
  int refusals = 0;
  int wrong = 0;
  for (int seed = 0; seed < trials && wrong < 10; ++seed) {
    const std::vector<Solution>& all = sets[seed % sets.size()];
    std::vector<Solution> solutions;
    Boards expected;
    for (int i = 0; i <= seed % 3; ++i) {
      solutions.push_back(all[(seed / 12 + i) % all.size()]);
      expected.push_back(to_board(solutions.back()));
    }
    const std::string text = Printer(seed).print(solutions);
    const std::optional<Boards> boards = judged(text);
    refusals += boards ? 0 : 1;
    if (!boards || *boards == expected) continue;
    ++wrong;
    ADD_FAILURE() << text << read_as(*boards);
  }
  EXPECT_LT(refusals, trials / 5) << "refusing is no way to pass";
}

TEST(Reading, NeverLosesAWrongBoardAmongSolutions) {
  const std::vector<Solution> all = brute_force(Board{7});
  int lost = 0;
  for (std::size_t seed = 0; seed < 4000 && lost < 10; ++seed) {
    Random random(seed);
    std::vector<Solution> boards = {all[random.below(40)], all[random.below(40)], all[random.below(40)]};
    int& column = boards[random.below(3)][random.below(7)];
    column = (column + 1 + static_cast<int>(random.below(6))) % 7;
    const std::string text = Printer(seed).print(boards);
    const std::optional<Boards> found = judged(text);
    if (!found || !std::ranges::all_of(*found, [](const Board& board) { return check(board).is_solution(); }))
      continue;
    ++lost;
    ADD_FAILURE() << text << read_as(*found);
  }
}

/// A board must not vanish because it is wrong.
TEST(Reading, NeverLosesASpoiltBoard) {
  int trials = 0;
  int refusals = 0;
  for (const auto& [title, text] : readable_texts()) {
    const Boards before = judged(text).value();
    for (const std::string& spoilt : spoilings(text, 12)) {
      const std::optional<Boards> after = judged(spoilt);
      ++trials;
      refusals += after ? 0 : 1;
      const auto is_solution = [](const Board& board) { return check(board).is_solution(); };
      if (!after || !std::ranges::all_of(*after, is_solution)) continue;
      EXPECT_EQ(read_as(*after), read_as(before)) << title << ":\n" << spoilt;
    }
  }
  EXPECT_GT(trials, 1000);
  EXPECT_LT(refusals, trials / 4) << "refusing is no way to pass";
}

}  // namespace
}  // namespace queens::test
