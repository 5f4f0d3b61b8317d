// Our own saved form, and other programs' JSON objects with boards in one of their fields.
#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "board/geometry.hpp"
#include "notation/limits.hpp"
#include "notation/scanner.hpp"
#include "notation/text.hpp"
#include "notation/writers.hpp"

namespace queens::notation {
namespace {

using Json = nlohmann::json;

constexpr std::string_view form_name = "queens-board";
constexpr int form_version = 1;
/// Fields that hold an answer. The lists "queens", "blocked" and "excluded" beside one are its problem.
constexpr std::array answer_keys = {"solution", "solutions", "answer", "reply", "response", "completion"};
constexpr std::array board_keys = {"board", "boards", "queens", "columns", "positions", "default"};
/// A list of solutions that makes its object longer is read as it comes.
constexpr std::size_t longest_held_solutions = 1 << 20;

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
    if (const char* key = first_with_boards(answer_keys)) {
      remark_on_lists_but({key, "queens", "blocked", "excluded"});
      if (Board problem = stated_problem(0); !is_empty(problem))
        scanner_.set_problem({{std::move(problem), stated_base()}});
      return read_field(key);
    }
    if (is_ours || object_.contains("blocked") || object_.contains("excluded")) return read_own_form();
    if (const char* key = first_with_boards(board_keys)) {
      remark_on_lists_but({key});
      return read_field(key);
    }
    // Solutions that are null were looked for and not found, so the other lists are something else.
    if (object_.contains("solution")) return;
    const bool has_lists =
        std::ranges::any_of(object_, [](const Json& value) { return value.is_structured(); });
    std::string scalars;
    for (const auto& [key, value] : object_.items()) {
      if (value.is_structured()) scanner_.scan_aside(value.dump(), line_);
      if (value.is_string() && !has_lists) scanner_.scan_aside(value.get<std::string>(), line_);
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

  const char* first_with_boards(std::span<const char* const> keys) const {
    // "answer": "yes" holds none.
    const auto found = std::ranges::find_if(keys, [&](const char* key) {
      return field(key).is_structured() ||
             (field(key).is_string() &&
              field(key).get_ref<const std::string&>().find_first_of("q0123456789") != std::string::npos);
    });
    return found == keys.end() ? nullptr : *found;
  }

  void read_field(const char* key) const {
    if (size_) scanner_.scan_aside(fmt::format("n={}", *size_), line_);
    scanner_.scan_aside(field(key).is_string() ? field(key).get<std::string>() : field(key).dump(), line_);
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

  std::optional<int> stated_base() const {
    if (!object_.contains("base")) return reader_.options().base;
    if (whole_number(field("base"), "base") > 1) reject("base", "0 or 1");
    return whole_number(field("base"), "base");
  }

  void read_own_form() const {
    if (!size_) reject("n", "its size");
    const std::optional<int> base = stated_base();
    if (!base) reject("base", "0 or 1");
    remark_on_lists_but({"queens", "blocked", "excluded"});
    scanner_.add_board(stated_problem(*base), line_, Notation::json, *base);
  }

  Board stated_problem(int base) const {
    // "queens": 8 is only their number.
    Board board{size_.value_or(1),
                field("queens").is_number() ? std::vector<Square>() : squares("queens", base),
                squares("blocked", base)};
    for (const Json& pair : list("excluded")) {
      if (!pair.is_array() || pair.size() != 2 || (pair[0] != "rising" && pair[0] != "falling")) {
        reject("excluded", R"(a list of ["rising", index] and ["falling", index])");
      }
      using enum Diagonal::Direction;
      board.excluded.push_back({pair[0] == "rising" ? rising : falling, whole_number(pair[1], "excluded")});
    }
    return board;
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
  std::size_t list_start = 0;  // Of the solutions.
  for (int depth = 0; depth > 0 || text.empty();) {
    while (source.rest.empty()) {
      if (!source.read_more()) fail(line, "starts a JSON object that is never closed");
    }
    const char c = source.rest[0];
    if (c == '[' && depth == 1 && !in_string) list_start = ends_in_solutions_key(text) ? text.size() : 0;
    if (list_start > 0 && depth > 1 && !is_streamed && text.size() > longest_held_solutions) {
      source.put_back(std::string_view(text).substr(list_start));
      text.resize(list_start);
      line_ = line + count_line_ends(text);
      ObjectReader(parse(text + "[]}", line), line, *this, reader_).read();
      scan(source, /*one_bracket=*/true);
      text += "[]";
      is_streamed = true;
      in_string = is_escaped = false;
      depth = 1;
      continue;
    }
    if (c == '{' && depth == 1 && !in_string) list_start = 0;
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
  if (!is_streamed) return object_reader.read();
  if (!reader_.problem &&
      (object.value("queens", Json()).is_array() || !object.value("blocked", Json()).empty()))
    fail(line, "starts JSON with a long solution before its pins or blocks; put those first");
  object_reader.remark_on_lists_but({"queens", "blocked", "excluded"});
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
