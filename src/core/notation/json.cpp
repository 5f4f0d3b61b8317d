// Our own saved form, and other programs' JSON objects with boards in one of their fields.
#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "notation/limits.hpp"
#include "notation/scanner.hpp"
#include "notation/text.hpp"
#include "notation/writers.hpp"

namespace queens::notation {
namespace {

using Json = nlohmann::json;

constexpr std::string_view form_name = "queens-board";
constexpr int form_version = 1;
constexpr std::array board_keys = {"solution", "solutions", "board",     "boards",
                                   "queens",   "columns",   "positions", "default"};

Json parse(std::string_view text, int line) {
  try {
    return Json::parse(text, nullptr, true, /*ignore_comments=*/true);
  } catch (const Json::parse_error& error) {
    const std::size_t place = std::min(error.byte, text.size()) - 1;
    fail(line + count_line_ends(text.substr(0, place)),
         "is not valid JSON at " + excerpt(text.substr(place)));
  } catch (const Json::out_of_range&) {
    fail(line, "starts JSON with a number that is too large");
  }
}

/// Whether an object that has come this far goes on with its solutions, which may be too many to hold.
bool ends_in_solutions_key(std::string_view text) {
  text = trimmed(text, " \t\n:");
  return text.ends_with("\"solution\"") || text.ends_with("\"solutions\"");
}

class ObjectReader {
 public:
  ObjectReader(const Json& object, int line, Scanner& scanner, Reader& reader)
      : object_(object), line_(line), scanner_(scanner), reader_(reader) {}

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
      if (!field(key).is_null()) size_ = checked_size(whole_number(field(key), key), line_);
    }
    if (is_ours || object_.contains("blocked") || object_.contains("excluded")) return read_own_form();

    for (const char* key : board_keys) {
      if (!field(key).is_structured() && !field(key).is_string()) continue;
      remark_on_lists_but({key});
      if (size_) scanner_.scan_aside(fmt::format("n={}", *size_), line_);
      return scanner_.scan_aside(field(key).is_string() ? field(key).get<std::string>() : field(key).dump(),
                                 line_);
    }
    // Solutions that are null were looked for and not found, so the other lists are something else.
    if (object_.contains("solution")) return;
    std::string scalars;
    for (const auto& [key, value] : object_.items()) {
      if (value.is_structured()) scanner_.scan_aside(value.dump(), line_);
      if (value.is_number()) scalars += key + ": " + value.dump() + ", ";
    }
    scanner_.scan_aside(scalars, line_);
  }

  void remark_on_lists_but(std::initializer_list<std::string_view> used) const {
    for (const auto& [key, value] : object_.items()) {
      if (!value.is_array() || value.empty() || is_among(key, used)) continue;
      reader_.remark("The JSON field " + excerpt(key) + " is ignored.");
    }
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

  void read_own_form() const {
    if (!size_) reject("n", "its size");
    const int base =
        object_.contains("base") ? whole_number(field("base"), "base") : reader_.options().base.value_or(-1);
    if (base != 0 && base != 1) reject("base", "0 or 1");
    remark_on_lists_but({"queens", "blocked", "excluded"});
    Board board{*size_, squares("queens", base), squares("blocked", base)};
    for (const Json& pair : list("excluded")) {
      if (!pair.is_array() || pair.size() != 2 || (pair[0] != "rising" && pair[0] != "falling")) {
        reject("excluded", R"(a list of ["rising", index] and ["falling", index])");
      }
      using enum Diagonal::Direction;
      board.excluded.push_back({pair[0] == "rising" ? rising : falling, whole_number(pair[1], "excluded")});
    }
    scanner_.add_board(std::move(board), line_, Notation::json, base);
  }

  const Json& object_;
  int line_;
  Scanner& scanner_;
  Reader& reader_;
  std::optional<int> size_;
};

}  // namespace

// The object is measured first, because the parser would build whatever it was given.
void Scanner::read_object(Source& source) {
  const int line = line_;
  std::string text;
  std::size_t values = 0;
  bool in_string = false;
  bool is_escaped = false;
  bool is_streamed = false;
  for (int depth = 0; depth > 0 || text.empty();) {
    while (source.rest.empty()) {
      if (!source.read_more()) fail(line, "starts a JSON object that is never closed");
    }
    const char c = source.rest[0];
    if (c == '[' && depth == 1 && !in_string && !is_streamed && ends_in_solutions_key(text)) {
      ObjectReader(parse(text + "[]}", line), line, *this, reader_).read();
      scan(source, /*one_bracket=*/true);
      text += "[]";
      is_streamed = true;
      continue;
    }
    text += take(source.rest, 1);
    if (c == '\n') next_line();
    if (c == '"' && !is_escaped) in_string = !in_string;
    is_escaped = c == '\\' && !is_escaped;
    if (text.size() > max_text_bytes || values > 3 * max_json_squares + 100)
      fail(line, fmt::format("starts JSON that is past the limit of {} squares", max_json_squares));
    if (in_string) continue;
    if (is_one_of(c, "[{")) require_nesting(++depth);
    if (is_one_of(c, "]}")) --depth;
    if (is_one_of(c, "[{,:")) ++values;
  }
  const Json object = parse(text, line);
  ObjectReader object_reader(object, line, *this, reader_);
  is_streamed ? object_reader.remark_on_lists_but({}) : object_reader.read();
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
