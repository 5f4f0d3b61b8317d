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
    for (const char c : bytes) {
      if (is_digit(c) && cell_ != mark::dot) {
        cell_ = append_digit(std::max(cell_, 0), c);
      } else if (c == '.' && cell_ == mark::blank) {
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

}  // namespace

bool starts_plain_lists(std::string_view bytes) {
  consume(bytes, byte_order_mark);
  // Empty fields, decimals and nested or wrapped brackets need the general reader.
  char previous = '\n';
  bool in_bracket = false;
  for (const char c : bytes) {
    const bool is_plain = c == '\n'               ? !in_bracket
                          : c == '.'              ? !is_digit(previous) && previous != '.'
                          : c == '['              ? previous == '\n'
                          : c == ',' || c == '\t' ? is_digit(previous) || previous == '.'
                          : is_digit(c)           ? previous != '.'
                                                  : is_separator(c);
    if (!is_plain || (previous == '\r' && c != '\n')) return false;
    in_bracket = c == '[' || (in_bracket && c != ']');
    previous = c;
  }
  // A grid of bits, pairs and a wrapped list all fail this in their first two lines.
  constexpr std::size_t enough = 100'000;
  for (int line = 0; line < 2 && !bytes.empty(); ++line) {
    std::string_view text = take_word(bytes, "\r\n");
    if (text.size() > enough) return true;
    std::vector<Cell> cells;
    for (std::string_view word; !(word = take_word(text, " ,\t[]")).empty();) {
      cells.push_back(word == "." ? mark::dot : to_number(word));
    }
    if (cells.size() < 4 || std::ranges::max(cells) < 2 || std::ranges::max(cells) > std::ssize(cells))
      return false;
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
