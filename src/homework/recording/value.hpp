// The value of a variable, whatever the language.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace queens::homework {

struct Value {
  enum class Kind {
    nothing,  ///< None or null.
    integer,
    truth,
    text,
    list,
    set,
    record,  ///< An object or a dictionary.
    other,   ///< A fraction, or something that the recorder does not look into; `text` describes it.
  };
  Kind kind = Kind::nothing;
  std::int64_t number = 0;
  std::string text = {};
  std::vector<Value> items = {};
  std::vector<std::string> keys = {};  ///< A record's, one for each item.

  bool operator==(const Value&) const = default;
};

/// Nothing if the text is not JSON, or is nested absurdly deeply.
std::optional<Value> parse_value(std::string_view json);

/// As a programmer would write it, cut short after about `width` bytes.
std::string show(const Value& value, bool in_python, std::size_t width);

/// Whether a record's key is that of an object, and not of a dictionary of numbers.
bool is_field_name(const std::string& key);

/// The text as a JSON string.
std::string json_string(std::string_view text);

}  // namespace queens::homework
