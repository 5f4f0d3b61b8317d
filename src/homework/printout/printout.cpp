#include "printout/printout.hpp"

#include <map>
#include <set>

#include "notation/decode.hpp"
#include "notation/reader.hpp"
#include "notation/text.hpp"
#include "printout/size_table.hpp"
#include "recording/thresholds.hpp"

namespace queens::homework {
namespace {

bool contains(std::string_view text, std::string_view part) { return text.find(part) != text.npos; }

/// The line in its own capitals, if it is plain ASCII.
std::string as_printed(std::string_view line, std::string_view output) {
  const auto found = std::ranges::search(output, line, {}, notation::to_lower);
  return found.empty() ? std::string(line) : std::string(found.begin(), found.end());
}

/// Numbers in the same words that go up evenly from the start, as in "Found 1 so far", "Found 2 so far".
/// Beside boards there is one for each at most. The last stays if it is all that there is, and they count
/// from 1.
void drop_counters(std::vector<StatedTotal>& totals, std::uint64_t boards, int size) {
  std::map<std::string, std::vector<std::size_t>> by_wording;
  for (std::size_t i = 0; i < totals.size(); ++i) by_wording[totals[i].wording].push_back(i);
  std::vector<bool> is_counter(totals.size());
  for (const auto& [wording, run] : by_wording) {
    const BigCount first = totals[run[0]].value.value_or(0);
    if (first > UINT32_MAX) continue;
    const BigCount step = std::max<BigCount>(first, 1);
    std::size_t length = 0;
    for (BigCount next = first; length < run.size() && (boards <= 1 || next < first + step * boards);
         next += step) {
      if (totals[run[length]].value == next) {
        ++length;
      } else if (next != size) {  // That one was taken for the size.
        break;
      }
    }
    if (length == 1) continue;
    const bool keeps_last = boards == 0 && length == totals.size() && first == 1;
    for (std::size_t i = 0; i + (keeps_last ? 1 : 0) < length; ++i) is_counter[run[i]] = true;
  }
  std::erase_if(totals, [&](const StatedTotal& total) { return is_counter[&total - totals.data()]; });
}

class PrintoutReader {
 public:
  PrintoutReader(std::string_view output, int size)
      : output_(output), text_(notation::decode(output)), size_(size) {
    for (std::string_view rest = text_; !rest.empty(); notation::take(rest, 1))
      lines_.push_back(notation::take(rest, rest.find('\n')));
    uses_.resize(lines_.size() + 1);
  }

  Printout read(const ReadOptions& options, const std::function<void(PrintedBoard)>& on_board) {
    printout_.is_blank = notation::made_of(text_, " \t\n");
    for (const char* address : {"[i@", "[c@", "[z@", "[ljava.", " object at 0x", "system.int32["})
      printout_.shows_address = printout_.shows_address || contains(text_, address);
    for (const char* lists : {"[], []", "[],[]", "[]\n[]"})
      printout_.shows_empty_lists = printout_.shows_empty_lists || contains(text_, lists);
    take_table();
    read_boards(options, on_board);
    for (std::size_t line = 0; line < lines_.size(); ++line) read_line(line);
    choose_totals();
    return std::move(printout_);
  }

 private:
  enum class Use : char { words, board, refused };

  void take_table() {
    const SizeTable table = find_size_table(lines_, size_);
    if (table.total) {
      candidates_.push_back({{table.total->first, static_cast<int>(table.total->second) + 1}, size_});
      candidates_.back().total.role = Role::named;
      candidates_.back().total.is_of_classes = false;
    }
    for (const std::size_t line : table.lines)
      std::fill_n(text_.begin() + (lines_[line].data() - text_.data()), lines_[line].size(), ' ');
  }

  void mark_lines(notation::Lines lines, Use use) {
    for (int line = lines.first; line <= lines.last; ++line)
      uses_[std::min<std::size_t>(line - 1, lines_.size())] = use;
  }

  /// "nodes: 5, calls: 4, tests: 3, steps: 1" has the looks of a board, but each number is accounted for.
  bool is_accounted_for(notation::Lines lines) const {
    if (lines.first != lines.last || lines_.at(lines.first - 1).size() > threshold::longest_sentence)
      return false;
    const std::vector<StatedNumber> numbers = read_statement(lines_[lines.first - 1], size_).numbers;
    return !numbers.empty() && std::ranges::all_of(numbers, [](const StatedNumber& number) {
      return number.role != Role::bare && number.role != Role::unknown && number.role != Role::label;
    }) && std::ranges::any_of(lines_[lines.first - 1], notation::is_letter);
  }

  void note_refusal(notation::Lines lines, const InputError& error) {
    if (printout_.unexplained.empty()) printout_.unexplained = error.what();
    printout_.unexplained_line = std::max(printout_.unexplained_line, lines.last);
    mark_lines(lines, Use::refused);
  }

  void read_boards(const ReadOptions& options, const std::function<void(PrintedBoard)>& on_board) {
    Board last;
    Notation last_notation = Notation::list;
    const auto on_refusal = [&](notation::Lines lines, const InputError& error) {
      if (!is_accounted_for(lines)) note_refusal(lines, error);
    };
    notation::Reader reader(
        options,
        [&](Board board) {
          // "None" is a word, and "solve(8) = 92" is not a square.
          if (board.size != size_ && board.queens.size() < std::min<std::size_t>(board.size, 2)) return;
          mark_lines(reader.lines, Use::board);
          if (reader.context.last_notation != last_notation && boards_ > 0 && board.size == last.size &&
              board.queens == last.queens)
            return;
          ++boards_;
          last = board;
          last_notation = reader.context.last_notation;
          on_board({std::move(board), static_cast<Labels>(reader.spelling()), reader.lines.last});
        },
        {.judges = true, .expected_size = size_, .on_refusal = on_refusal});
    try {
      notation::Source source = notation::Source::of_plain(text_);
      reader.read(source);
    } catch (const InputError& past_a_limit) {
      note_refusal({reader.lines.last + 1, static_cast<int>(lines_.size())}, past_a_limit);
    }
  }

  void read_line(std::size_t index) {
    std::string_view line = notation::trimmed(lines_[index]);
    // Only the words in front of boards can be about them all: "2 solutions: [1, 3, 0, 2] [2, 0, 3, 1]".
    const bool is_heading = uses_[index] != Use::words;
    if (is_heading) line = line.substr(0, line.find_first_of("[{"));
    if (line.empty() || line.size() > threshold::longest_sentence ||
        (is_heading && std::ranges::count_if(line, notation::is_letter) < 2))
      return;
    if (reports_crash(line)) {
      if (printout_.crash.empty() || printout_.crash.starts_with("Traceback"))
        printout_.crash = as_printed(line, output_);
      return;
    }
    const Statement statement = read_statement(line, size_);
    printout_.speaks_of_symmetry = printout_.speaks_of_symmetry || statement.speaks_of_symmetry;
    std::optional<int> size;
    for (const StatedNumber& number : statement.numbers) {
      if (number.role == Role::size)
        sizes_.insert(size.emplace(heading_size_ = notation::to_number(number.written)));
    }
    for (const StatedNumber& number : statement.numbers) {
      if (number.role > (is_heading ? Role::named : Role::unknown)) continue;
      candidates_.push_back({{number, static_cast<int>(index) + 1, statement.wording}, size, heading_size_});
    }
    if (is_heading || size.value_or(size_) != size_) return;
    printout_.sentences += statement.is_aside ? 0 : 1;
    if (statement.denies_in_words) printout_.denial_line = static_cast<int>(index) + 1;
    if (statement.denies || statement.affirms)
      printout_.denies = statement.denies, printout_.affirms = statement.affirms;
  }

  void choose_totals() {
    std::vector<StatedTotal>& totals = printout_.totals;
    for (auto& [total, size, heading_size] : candidates_) {
      // A title such as "The 8 queens puzzle" counts only if the size that was set has a heading too.
      const bool is_under_heading = heading_size > 0 && sizes_.contains(size_);
      if (size.value_or(is_under_heading ? heading_size : size_) == size_) totals.push_back(std::move(total));
    }
    drop_counters(totals, boards_, size_);
    if (totals.empty()) return;
    const Role best = std::ranges::min(totals, {}, &StatedTotal::role).role;
    for (const StatedTotal& total : totals) {
      if (total.role != best && total.value) printout_.outranked.push_back(*total.value);
    }
    std::erase_if(totals, [best](const StatedTotal& total) { return total.role != best; });
  }

  struct Candidate {
    StatedTotal total;
    std::optional<int> size;  ///< That its own line speaks of.
    int heading_size = 0;     ///< That was spoken of last.
  };

  std::string_view output_;
  std::string text_;
  int size_;
  std::vector<std::string_view> lines_;
  std::vector<Use> uses_;
  std::vector<Candidate> candidates_;
  std::set<int> sizes_;
  int heading_size_ = 0;
  std::uint64_t boards_ = 0;
  Printout printout_;
};

}  // namespace

Printout read_printout(std::string_view output, int size, const ReadOptions& options,
                       const std::function<void(PrintedBoard)>& on_board) {
  return PrintoutReader(output, size).read(options, on_board);
}

}  // namespace queens::homework
