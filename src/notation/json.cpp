// Our own saved form, and other programs' JSON objects with a board in one of their fields.
#include <fmt/format.h>

#include <iterator>
#include <nlohmann/json.hpp>

#include "notation/limits.hpp"
#include "notation/notations.hpp"
#include "notation/text.hpp"
#include "notation/writers.hpp"

namespace queens::notation {
namespace {

using Json = nlohmann::json;

constexpr std::string_view form_name = "queens-board";
constexpr int form_version = 1;

/// Moves to the next `{"key":`.
bool skip_to_object(std::string_view& text, int& line) {
  while (true) {
    line += count_line_ends(take_while(text, [](char c) { return c != '{'; }));
    if (text.empty()) return false;
    std::string_view rest = text.substr(1);
    skip(rest, " \t\n");
    if (consume(rest, "\"") &&
        !take_while(rest, [](char c) { return is_letter(c) || is_one_of(c, "_$- "); }).empty() &&
        consume(rest, "\"")) {
      skip(rest, " \t\n");
      if (rest.starts_with(':')) return true;
    }
    text.remove_prefix(1);
  }
}

/// The text before, between or after the objects, which ends on `last_line`.
void leave_out_lines(std::string_view text, int last_line, Reader& reader) {
  for (int line = last_line - count_line_ends(text); !text.empty(); ++line) {
    reader.leave_out(take_while(text, [](char c) { return c != '\n'; }), line);
    consume(text, "\n");
  }
}

/// Measures the object first, because the parser would build whatever it was given.
std::string_view take_object(std::string_view& text, int line) {
  int depth = 0;
  std::size_t values = 0;
  bool in_string = false;
  for (std::size_t i = 0; i < text.size(); ++i) {
    const char c = text[i];
    if (c == '"') in_string = !in_string;
    if (in_string && c == '\\') ++i;
    if (in_string) continue;
    if (is_one_of(c, "[{") && ++depth > max_nesting)
      fail(line, fmt::format("nests brackets more than {} deep", max_nesting));
    if (is_one_of(c, "[{,:") && ++values > 3 * max_json_squares + 100) {
      fail(line, fmt::format("starts JSON that is past the limit of {} squares", max_json_squares));
    }
    if (is_one_of(c, "]}") && --depth == 0) {
      const std::string_view object = text.substr(0, i + 1);
      text.remove_prefix(i + 1);
      return object;
    }
  }
  fail(line, "starts a JSON object that is never closed");
}

class ObjectReader {
 public:
  ObjectReader(const Json& object, int line, Reader& reader)
      : object_(object), line_(line), reader_(reader) {}

  void read() {
    if (field("format") == "queens-lesson") {
      fail(line_,
           "starts a saved lesson, not a board; lessons are for 'queens watch FILE' and 'queens trace FILE'");
    }
    const bool is_ours = field("format") == form_name;
    if (is_ours && whole_number(field("version"), "version") != form_version) {
      fail(line_, fmt::format("starts a board of version {}, but this program reads version {}",
                              field("version").dump(), form_version));
    }
    for (const char* key : {"size", "n"}) {
      if (!field(key).is_null()) reader_.stated_size = checked_size(whole_number(field(key), key), line_);
    }
    if (is_ours || object_.contains("blocked") || object_.contains("excluded")) return read_own_form();

    for (const char* key : {"board", "boards", "solution", "solutions", "queens", "columns", "positions"}) {
      if (!field(key).is_structured() && !field(key).is_string()) continue;
      remark_on_lists_but({key});
      const std::string text = field(key).dump();
      if (!read_json(text, reader_)) read_lines(text, reader_);
      return reader_.stated_size.reset();
    }
    reader_.leave_out(object_.dump(), line_);
    reader_.stated_size.reset();
  }

 private:
  const Json& field(const char* key) const {
    static const Json absent;
    return object_.contains(key) ? object_[key] : absent;
  }

  [[noreturn]] void reject(std::string_view key, std::string_view wanted) const {
    fail(line_, fmt::format("starts a board whose \"{}\" should be {}", key, wanted));
  }

  int whole_number(const Json& value, std::string_view key) const {
    if (value.is_string() && is_number(value.get_ref<const std::string&>()))
      return to_number(value.get_ref<const std::string&>());
    const double number = value.is_number() ? value.get<double>() : -1;
    if (number < 0 || number != std::floor(number)) reject(key, "in whole numbers");
    return static_cast<int>(std::min<double>(number, huge_number));
  }

  const Json& list(const char* key) const {
    const Json& value = field(key);
    if (!value.is_null() && !value.is_array()) reject(key, "a list");
    return value;
  }

  std::vector<Square> squares(const char* key, int base) const {
    std::vector<Square> found;
    for (const Json& pair : list(key)) {
      if (!pair.is_array() || pair.size() != 2) reject(key, "a list of [row, column]");
      found.push_back({whole_number(pair[0], key) - base, whole_number(pair[1], key) - base});
    }
    return found;
  }

  void remark_on_lists_but(std::initializer_list<std::string_view> used) const {
    for (const auto& [key, value] : object_.items()) {
      if (!value.is_array() || value.empty() || std::ranges::find(used, key) != used.end()) continue;
      reader_.remark("The JSON field " + excerpt(key) + " is ignored.");
    }
  }

  void read_own_form() {
    if (!reader_.stated_size) reject("n", "its size");
    const int base =
        object_.contains("base") ? whole_number(field("base"), "base") : reader_.options().base.value_or(-1);
    if (base != 0 && base != 1) reject("base", "0 or 1");
    reader_.counted_from_1 |= base == 1;
    remark_on_lists_but({"queens", "blocked", "excluded"});
    Board board{*reader_.stated_size, squares("queens", base), squares("blocked", base)};
    for (const Json& pair : list("excluded")) {
      if (!pair.is_array() || pair.size() != 2 || (pair[0] != "rising" && pair[0] != "falling")) {
        reject("excluded", R"(a list of ["rising", index] and ["falling", index])");
      }
      using enum Diagonal::Direction;
      board.excluded.push_back({pair[0] == "rising" ? rising : falling, whole_number(pair[1], "excluded")});
    }
    reader_.deliver(std::move(board), line_);
  }

  const Json& object_;
  int line_;
  Reader& reader_;
};

}  // namespace

bool read_json(std::string_view text, Reader& reader) {
  int line = 1;
  std::string_view unread = text;
  if (!skip_to_object(text, line)) return false;
  const bool is_wrapped = is_svg_or_dimacs(unread);
  do {
    if (!is_wrapped) leave_out_lines(unread.substr(0, unread.size() - text.size()), line, reader);
    const std::string_view source = take_object(text, line);
    Json object;
    try {
      object = Json::parse(source, nullptr, true, /*ignore_comments=*/true);
    } catch (const Json::parse_error& error) {
      const std::size_t place = std::min(error.byte, source.size()) - 1;
      fail(line + count_line_ends(source.substr(0, place)),
           "is not valid JSON at " + excerpt(source.substr(place)));
    } catch (const Json::out_of_range&) {
      fail(line, "starts JSON with a number that is too large");
    }
    ObjectReader(object, line, reader).read();
    line += count_line_ends(source);
    unread = text;
  } while (skip_to_object(text, line));
  if (!is_wrapped) leave_out_lines(unread, line, reader);
  return true;
}

// Only numbers and fixed words are written, so a million squares need no tree of JSON values.
std::string json_form(const Board& board) {
  std::string text =
      fmt::format(R"({{"format":"{}","version":{},"n":{},"base":0)", form_name, form_version, board.size);
  const auto add_list = [&](std::string_view key, const auto& items, auto item_text) {
    text += fmt::format(R"(,"{}":[)", key);
    for (const auto& item : items) text += item_text(item) + ",";
    if (!items.empty()) text.pop_back();
    text += ']';
  };
  const auto square_text = [](Square square) { return fmt::format("[{},{}]", square.row, square.column); };
  add_list("queens", board.queens, square_text);
  add_list("blocked", board.blocked, square_text);
  add_list("excluded", board.excluded, [](Diagonal diagonal) {
    const bool rises = diagonal.direction == Diagonal::Direction::rising;
    return fmt::format(R"(["{}",{}])", rises ? "rising" : "falling", diagonal.index);
  });
  return text + '}';
}

}  // namespace queens::notation
