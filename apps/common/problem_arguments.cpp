#include "common/problem_arguments.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <filesystem>
#include <istream>
#include <memory>
#include <sstream>
#include <system_error>

#include "board/geometry.hpp"
#include "common/output.hpp"
#include "common/path.hpp"
#include "common/values.hpp"
#include "notation/chess.hpp"
#include "notation/text.hpp"
#include "notation/writers.hpp"

namespace queens::app {
namespace {

constexpr int default_size = 8;

/// Unlike std::cin, it is fast everywhere, hands over what has arrived, and tells an error from the end.
class FileBuffer : public std::streambuf {
 public:
  explicit FileBuffer(std::FILE* file) : file_(file) {}

 protected:
  int_type underflow() override {
    ssize_t length = 0;
    do {
      length = ::read(fileno(file_), block_.data(), static_cast<unsigned>(block_.size()));
    } while (length < 0 && errno == EINTR);
    if (length < 0) throw std::system_error(errno, std::generic_category(), "cannot read the board");
    setg(block_.data(), block_.data(), block_.data() + length);
    return length == 0 ? traits_type::eof() : traits_type::to_int_type(block_[0]);
  }

 private:
  std::FILE* file_;
  std::string block_ = std::string(1 << 16, '\0');
};

/// Thrown from a callback, to stop reading.
struct Enough {};

/// `name` starts the errors of reading, if it is not empty.
void read_stream(std::streambuf& buffer, const std::string& name, const ReadOptions& options,
                 notation::Reception reception) {
  bool is_reading = true;
  reception.on_board = [&, on_board = reception.on_board](Board board, auto spelling, auto record) {
    is_reading = false;
    on_board(std::move(board), spelling, record);
    is_reading = true;
  };
  std::istream input(&buffer);
  try {
    for (const std::string& text : read_text(input, options, reception)) remark(text);
  } catch (const InputError& error) {
    if (!is_reading || name.empty()) throw;
    throw InputError(name + ": " + error.what());
  }
}

/// "1 3 0 2" or "b4 d5" in place of a file's name, but not a mistyped size or a missing file.
bool is_board_itself(const std::string& text, ReadOptions options) {
  const auto separators = std::ranges::count_if(text, [](char c) { return c == ' ' || c == ','; });
  if (notation::made_of(text, "0123456789 ,.-[]()")) return separators > 2;
  if (text.find_first_of(" ,/") == std::string::npos && !options.from) return false;
  options.from.reset();
  try {
    return !read_boards(text, options).boards.empty();
  } catch (const InputError&) {
    return false;
  }
}

/// One digit for each row, none of them off the board.
bool digits_form_board(std::string_view digits) {
  return digits.size() >= 4 && digits.size() <= 10 && std::ranges::max(digits) - '0' <= std::ssize(digits);
}

[[noreturn]] void refuse_source(const std::string& source, int max_size) {
  const std::string sizes = fmt::format("a whole number from 1 to {}", max_size);
  if (notation::made_of(source, "0123456789 ,.+-e"))
    throw InputError(fmt::format("the size must be {}, not {}", sizes, in_quotes(source)));
  throw InputError(
      fmt::format("no such file: {}; give a file, a board, or a size: {}", in_quotes(source), sizes));
}

}  // namespace

Square parse_square(std::string_view text, int size) {
  if (const auto square = notation::parse_chess_square(text, size)) {
    if (square->row >= 0 && square->column < size) return *square;
    throw InputError(fmt::format("{} is off a board of size {}", in_quotes(text), size));
  }
  const std::size_t comma = text.find(',');
  if (comma == std::string_view::npos) {
    throw InputError(in_quotes(text) + " is not a square; write b4, or ROW,COLUMN from 0");
  }
  std::string_view column = text.substr(comma + 1);
  notation::skip(column, " ");
  return {static_cast<int>(parse_whole_number("a row", text.substr(0, comma), 0, size - 1)),
          static_cast<int>(parse_whole_number("a column", column, 0, size - 1))};
}

std::vector<Option> notation_options(ReadOptions& target) {
  using notation::notation_names;
  std::vector<std::string> names(notation_names.begin(), notation_names.end());
  names.emplace_back("dots");  // So that every name of --format will do.
  const auto set_notation = [&target](const std::string& name) {
    const auto found = std::ranges::find(notation_names, name == "dots" ? "grid" : name);
    target.from = static_cast<Notation>(found - notation_names.begin());
  };
  return {{.name = "--from",
           .value_name = "FORMAT",
           .help = "Read only this notation, and guess nothing",
           .accept = set_notation,
           .choices = names},
          number_option("--base", "0|1", "What the file's numbers count from, if they do not show it",
                        target.base, 0, 1),
          flag("--transpose", "Swap the file's rows and columns", target.transpose)};
}

void Spelling::remark_on_numbering() const {
  if (counts_from_1) remark("The input counts from 1, but rows and columns are shown here from 0.");
}

std::vector<Option> ProblemArguments::options() {
  std::vector<Option> options = {
      {"BOARD", "", "A size (default 8), a file in any notation, or - for standard input",
       [this](const std::string& text) { source_ = text; }},
      {"--queen", "SQUARE", "Pin a queen: b4, or ROW,COLUMN from 0",
       [this](const std::string& text) { queens_.push_back(text); }, true},
      {"--block", "SQUARE", "Block a square", [this](const std::string& text) { blocked_.push_back(text); },
       true},
      number_option("--size", "N", "The size, if the file only names squares", reading_.size, 1,
                    max_board_size),
      number_option("--diagonals", "D", "Keep only the file's first D excluded diagonals", reading_.diagonals,
                    0, 4 * max_board_size),
      {"--board", "K|last", "Take only the file's Kth board, from 1, or its last",
       [this](const std::string& text) {
         wants_last_ = text == "last";
         if (!wants_last_) wanted_board_ = parse_whole_number("--board", text, 1, UINT64_MAX);
       }},
  };
  for (Option& option : notation_options(reading_)) options.push_back(std::move(option));
  return options;
}

bool ProblemArguments::is_only_a_size() const {
  std::error_code ignored;
  const bool is_size = !source_ || notation::is_number(*source_) ||
                       (*source_ != "-" && !std::filesystem::exists(path_named(*source_), ignored) &&
                        !is_board_itself(*source_, reading_));
  return is_size && queens_.empty() && blocked_.empty();
}

void ProblemArguments::read(const notation::Reception& reception, int max_size) const {
  const auto read_from = [&](std::streambuf&& buffer, const std::string& name) {
    read_stream(buffer, name, reading_, reception);
  };
  const std::string source = source_.value_or(std::to_string(reading_.size.value_or(default_size)));
  if (source == "-") return read_from(FileBuffer(stdin), "standard input");
  if (notation::is_number(source)) {
    if (source_ && reading_.from == Notation::list) return read_from(std::stringbuf(source), "");
    if (expects_solutions_ && source_ && queens_.empty() && digits_form_board(source)) {
      remark(source + " is read as a board with a digit for each row, not as a size.");
      return read_from(std::stringbuf(source), "");
    }
    const int size = static_cast<int>(parse_whole_number("the size", source, 1, max_size));
    if (reading_.size.value_or(size) != size) throw InputError("the size is given twice; leave out --size");
    if (reading_.base == 1 || reading_.transpose || reading_.diagonals > 0 || reading_.from) {
      throw InputError(
          "--from, --base, --transpose and --diagonals say how to read a file, but no file is given");
    }
    const bool is_chess = !queens_.empty() && notation::parse_chess_square(queens_[0], size);
    reception.on_board(Board{size}, is_chess ? notation::Spelling::chess : notation::Spelling::from_zero,
                       nullptr);
    return;
  }

  std::error_code ignored;
  if (std::filesystem::is_directory(path_named(source), ignored))
    throw InputError(in_quotes(source) + " is a folder; name a file in it");
  const auto close = [](std::FILE* file) { std::fclose(file); };
  const std::unique_ptr<std::FILE, decltype(close)> file(std::fopen(source.c_str(), "rb"), close);
  if (file) return read_from(FileBuffer(file.get()), source);
  if (errno != ENOENT && errno != ENAMETOOLONG) {
    throw InputError(
        fmt::format("cannot open {}: {}", in_quotes(source), std::generic_category().message(errno)));
  }
  if (!is_board_itself(source, reading_)) refuse_source(source, max_size);
  return read_from(std::stringbuf(source), "");
}

Spelling ProblemArguments::for_each_board(const std::function<void(Board)>& on_board, int max_size) const {
  return for_each_labelled_board([&](Board board, Labels, auto) { on_board(std::move(board)); }, {},
                                 max_size);
}

Spelling ProblemArguments::for_each_labelled_board(const OnLabelledBoard& on_board,
                                                   const OnBadRecord& on_bad_record, int max_size) const {
  Spelling spelling;
  std::uint64_t seen = 0;
  const auto finish = [&](Board board, notation::Spelling as_written, const notation::Record* record) {
    ++seen;
    if (wanted_board_ && *wanted_board_ != seen) return;
    const auto labels = static_cast<Labels>(as_written);
    spelling.counts_from_1 = spelling.counts_from_1 || labels == Labels::from_one;
    if (board.size > max_size) {
      throw InputError(
          fmt::format("the board has size {}, but this takes sizes from 1 to {}", board.size, max_size));
    }
    for (const std::string& text : queens_) board.queens.push_back(parse_square(text, board.size));
    for (const std::string& text : blocked_) board.blocked.push_back(parse_square(text, board.size));
    if (!queens_.empty() || !blocked_.empty()) normalise(board);
    on_board(std::move(board), labels, record);
    if (wanted_board_) throw Enough();
  };
  try {
    read({finish, wanted_board_ ? OnBadRecord() : on_bad_record, wants_last_, expects_solutions_}, max_size);
  } catch (const Enough&) {
    return spelling;
  }
  if (wanted_board_ > seen) {
    throw InputError(fmt::format("--board must be from 1 to {}, not {}", seen, *wanted_board_));
  }
  return spelling;
}

Board ProblemArguments::board(int max_size) const {
  std::optional<Board> only;
  const auto keep = [&](Board board) {
    if (only) throw InputError("there is more than one board; choose one with --board 1, --board 2, ...");
    only = std::move(board);
  };
  for_each_board(keep, max_size);
  return std::move(*only);
}

}  // namespace queens::app
