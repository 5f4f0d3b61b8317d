// CSPLib's instances (problems 79 and 80), which are Essence' parameter files.
#include <fmt/format.h>

#include <map>

#include "notation/notations.hpp"
#include "notation/text.hpp"

namespace queens::notation {
namespace {

bool is_list_key(std::string_view word) { return word == "init" || word == "blocks" || word == "diags"; }

class ParamReader {
 public:
  ParamReader(std::string_view text, Reader& reader) : rest_(text), reader_(reader) {}

  /// Finds the next `key =` and returns the key; empty at the end.
  std::string_view next_key() {
    for (skip_space(); !rest_.empty(); skip_space()) {
      const std::string_view word =
          take_while(rest_, [](char c) { return is_letter(c) || is_digit(c) || c == '_'; });
      if (word.empty()) {
        rest_.remove_prefix(1);
        continue;
      }
      skip_space();
      if (consume(rest_, "=") || consume(rest_, "be ")) return word;
    }
    return {};
  }

  bool is_param() {
    for (std::string_view key; !(key = next_key()).empty();) {
      if (is_list_key(key) && accept("[")) return true;
    }
    return false;
  }

  void read() {
    for (std::string_view key; !(key = next_key()).empty();) {
      if (key == "n" ? size_.has_value() : lists_.contains(key)) deliver();
      if (key == "n") {
        size_ = checked_size(number(), line_);
      } else if (is_list_key(key)) {
        lists_[key] = {line_, pairs()};
      } else if (accept("[")) {
        fail(line_, "has the list " + excerpt(key) + ", but only init, blocks and diags are known");
      }
    }
    deliver();
  }

 private:
  struct List {
    int line = 0;
    std::vector<Square> pairs = {};
  };

  void skip_space() {
    while (true) {
      line_ += count_line_ends(take_while(rest_, [](char c) { return is_one_of(c, " \t\n"); }));
      if (rest_.empty() || !is_one_of(rest_[0], "$%#")) return;
      take_while(rest_, [](char c) { return c != '\n'; });
    }
  }

  bool accept(std::string_view symbol) {
    skip_space();
    return consume(rest_, symbol);
  }

  [[noreturn]] void expected(std::string_view what) const {
    fail(line_, fmt::format("has {} where {} should be",
                            rest_.empty() ? "nothing" : excerpt(rest_.substr(0, rest_.find('\n'))), what));
  }

  int number() {
    skip_space();
    const std::string_view before = rest_;
    const std::string_view digits =
        take_while(rest_, [](char c) { return is_digit(c) || is_one_of(c, ".e^*"); });
    if (is_number(digits)) return to_number(digits);
    rest_ = before;
    expected("a whole number");
  }

  std::vector<Square> pairs() {
    std::vector<Square> found;
    if (!accept("[")) expected("a list of pairs");
    while (accept("[")) {
      const int first = number();
      accept(",");
      found.push_back({first, number()});
      if (!accept("]")) expected("the end of a pair");
      accept(",");
    }
    if (!accept("]")) expected("a pair or the end of the list");
    return found;
  }

  std::vector<Square> squares(std::string_view key, int base) {
    List& list = lists_[key];
    for (auto& [row, column] : list.pairs) {
      if (std::min(row, column) < base || std::max(row, column) >= *size_ + base) {
        fail(list.line, fmt::format("starts a list with [{}, {}], but {} counts from {} to {}", row, column,
                                    key, base, *size_ + base - 1));
      }
      row -= base;
      column -= base;
    }
    return std::move(list.pairs);
  }

  void deliver() {
    if (!size_) size_ = reader_.options().size;
    if (!size_) fail(line_, "ends an instance that has no size; add a line such as n = 8");
    Board board{*size_, squares("init", 0), squares("blocks", 1)};
    const List& diagonals = lists_["diags"];
    for (const auto [index, kind] : diagonals.pairs) {
      if (kind > 1)
        fail(diagonals.line, fmt::format("starts a list with [{}, {}], but a kind is 0 or 1", index, kind));
      board.excluded.push_back(
          {kind == 1 ? Diagonal::Direction::rising : Diagonal::Direction::falling, index});
    }
    reader_.deliver(std::move(board), std::max(diagonals.line, 1));
    size_.reset();
    lists_.clear();
  }

  std::string_view rest_;
  Reader& reader_;
  int line_ = 1;
  std::optional<int> size_;
  std::map<std::string_view, List> lists_;
};

}  // namespace

bool read_param(std::string_view text, Reader& reader) {
  if (!ParamReader(text, reader).is_param()) return false;
  ParamReader(text, reader).read();
  return true;
}

}  // namespace queens::notation
