// The fast lane for what `queens solve 100000000` and `queens list 17` write: one pass, one list in memory.
#include <istream>
#include <limits>

#include "notation/notations.hpp"
#include "notation/text.hpp"

namespace queens::notation {
namespace {

constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";

constexpr bool is_separator(char c) {
  return c == ' ' || c == ',' || c == '\t' || c == '\r' || c == '[' || c == ']';
}

class ListScanner {
 public:
  explicit ListScanner(Reader& reader) : reader_(reader) {}

  void scan(std::string_view bytes) {
    while (!bytes.empty()) {
      if (is_digit(bytes[0]) && cell_ != mark::dot) {
        Cell number = std::max(cell_, 0);
        for (; !bytes.empty() && is_digit(bytes[0]); bytes.remove_prefix(1))
          number = append_digit(number, bytes[0]);
        cell_ = number;
        continue;
      }
      const char c = bytes[0];
      bytes.remove_prefix(1);
      if (c == '.' && cell_ == mark::blank) {
        cell_ = mark::dot;
      } else if (is_separator(c)) {
        end_cell();
      } else if (c == '\n') {
        end_line();
      } else {
        fail(line_, "has " + excerpt({&c, 1}) + ", but so long a text may only hold plain lists, one a line");
      }
    }
  }

  void end_line() {
    end_cell();
    if (!cells_.empty()) read_list(cells_, line_, reader_);
    cells_.clear();
    if (line_ < std::numeric_limits<int>::max()) ++line_;
  }

 private:
  void end_cell() {
    if (cell_ == mark::blank) return;
    if (cells_.size() == max_board_size) checked_size(max_board_size + 1, line_);
    cells_.push_back(cell_);
    cell_ = mark::blank;
  }

  Reader& reader_;
  std::vector<Cell> cells_;
  Cell cell_ = mark::blank;
  int line_ = 1;
};

/// Empty fields, decimals, and nested or wrapped brackets need the general reader.
bool is_plain(std::string_view bytes) {
  char previous = '\n';
  bool in_bracket = false;
  for (const char c : bytes) {
    if (previous == '\r' && c != '\n') return false;
    if (c == '\n' && in_bracket) return false;
    if (c == '[' && previous != '\n') return false;
    if (c == '.' && (is_digit(previous) || previous == '.')) return false;
    if (is_digit(c) && previous == '.') return false;
    if ((c == ',' || c == '\t') && !is_digit(previous) && previous != '.') return false;
    if (!is_digit(c) && !is_separator(c) && c != '.' && c != '\n') return false;
    in_bracket = c == '[' || (in_bracket && c != ']');
    previous = c;
  }
  return true;
}

/// What this program writes for a full board, tested without a branch so that the compiler vectorises it.
bool has_only_digits_and_spaces(std::string_view bytes) {
  unsigned char others = 0;
  for (const char c : bytes) others |= static_cast<unsigned char>(!is_digit(c) & (c != ' ') & (c != '\n'));
  return others == 0;
}

/// Not a row of bits, a pair, or part of a wrapped list.
bool is_whole_list(std::string_view line) {
  std::vector<Cell> cells;
  for (std::string_view word; !(word = take_word(line, " ,\t\r[]")).empty();) {
    cells.push_back(word == "." ? mark::dot : to_number(word));
  }
  return cells.size() >= 4 && std::ranges::max(cells) >= 2 && std::ranges::max(cells) <= std::ssize(cells);
}

}  // namespace

bool starts_plain_lists(std::string_view bytes) {
  consume(bytes, byte_order_mark);
  if (!has_only_digits_and_spaces(bytes) && !is_plain(bytes)) return false;
  constexpr std::size_t longer_than_any_grid = 100'000;
  std::string_view start = bytes.substr(0, 2 * longer_than_any_grid);
  for (int i = 0; i < 2; ++i) {
    const std::string_view line = take_word(start, "\r\n");
    if (line.size() >= longer_than_any_grid) return true;
    if (!is_whole_list(line)) return false;
  }
  return true;
}

void read_long_lists(std::string_view start, std::istream* input, Reader& reader) {
  consume(start, byte_order_mark);
  ListScanner scanner(reader);
  scanner.scan(start);
  for (std::string chunk(1 << 16, '\0'); input != nullptr && input->good();) {
    input->read(chunk.data(), std::ssize(chunk));
    scanner.scan(std::string_view(chunk).substr(0, input->gcount()));
  }
  if (input == nullptr || !input->bad()) scanner.end_line();
}

}  // namespace queens::notation
