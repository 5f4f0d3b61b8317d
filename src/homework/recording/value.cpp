#include "recording/value.hpp"

#include <algorithm>
#include <cctype>
#include <charconv>
#include <cmath>
#include <nlohmann/json.hpp>

namespace queens::homework {
namespace {

using Json = nlohmann::json;
using Kind = Value::Kind;

/// Builds a Value straight from the parser's events, which keeps the order of keys and bounds the depth.
class Builder final : public nlohmann::json_sax<Json> {
 public:
  Value& result() { return open_.front().items.front(); }

  bool null() override { return add({}); }
  bool boolean(bool truth) override { return add({Kind::truth, truth ? 1 : 0}); }
  bool number_integer(std::int64_t number) override { return add({Kind::integer, number}); }
  bool number_unsigned(std::uint64_t number) override {
    return number > INT64_MAX ? add({Kind::other, 0, std::to_string(number)})
                              : number_integer(static_cast<std::int64_t>(number));
  }
  bool number_float(double number, const std::string& text) override {
    const bool whole = std::abs(number) < 1e15 && number == std::floor(number);
    return whole ? number_integer(static_cast<std::int64_t>(number)) : add({Kind::other, 0, text});
  }
  bool string(std::string& text) override { return add({Kind::text, 0, std::move(text)}); }
  bool binary(binary_t&) override { return false; }
  bool start_array(std::size_t) override { return open(Kind::list); }
  bool start_object(std::size_t) override { return open(Kind::record); }
  bool end_array() override { return close(); }
  bool end_object() override { return close(); }
  bool key(std::string& name) override {
    open_.back().keys.push_back(std::move(name));
    return true;
  }
  bool parse_error(std::size_t, const std::string&, const Json::exception&) override { return false; }

 private:
  static constexpr std::size_t deepest = 32;

  bool add(Value value) {
    open_.back().items.push_back(std::move(value));
    return true;
  }
  bool open(Kind kind) {
    open_.push_back({kind});
    return open_.size() < deepest;
  }
  bool close() {
    Value value = std::move(open_.back());
    open_.pop_back();
    if (value.keys.size() != 1) return add(std::move(value));
    Value& only = value.items.front();
    if (value.keys[0] == "{}" && only.kind == Kind::list)
      return add({Kind::set, 0, {}, std::move(only.items)});
    if (value.keys[0] == "?") return add({Kind::other, 0, only.text.empty() ? "…" : "<" + only.text + ">"});
    return add(std::move(value));
  }

  std::vector<Value> open_ = std::vector<Value>(1);
};

void append(std::string& out, const Value& value, bool in_python, std::size_t width) {
  switch (value.kind) {
    case Kind::nothing: out += in_python ? "None" : "null"; return;
    case Kind::integer: out += std::to_string(value.number); return;
    case Kind::truth:
      out += value.number ? (in_python ? "True" : "true") : (in_python ? "False" : "false");
      return;
    case Kind::text: out += json_string(value.text.substr(0, value.text.find_last_not_of('\0') + 1)); return;
    case Kind::other: out += value.text; return;
    default: break;
  }
  out += value.kind == Kind::list ? '[' : '{';
  for (std::size_t index = 0; index < value.items.size() && out.size() <= width; ++index) {
    if (index > 0) out += ", ";
    if (value.kind == Kind::record) out += value.keys[index] + ": ";
    append(out, value.items[index], in_python, width);
  }
  out += value.kind == Kind::list ? ']' : '}';
}

bool continues_character(char byte) { return (static_cast<unsigned char>(byte) & 0xC0) == 0x80; }

}  // namespace

std::optional<Value> parse_value(std::string_view json) {
  std::int64_t number = 0;
  const auto [end, error] = std::from_chars(json.data(), json.data() + json.size(), number);
  if (error == std::errc{} && end == json.data() + json.size()) return Value{Kind::integer, number};
  Builder builder;
  if (!Json::sax_parse(json, &builder)) return std::nullopt;
  return std::move(builder.result());
}

std::string show(const Value& value, bool in_python, std::size_t width) {
  std::string text;
  append(text, value, in_python, width);
  if (text.size() <= width) return text;
  while (width > 0 && continues_character(text[width])) --width;
  return text.substr(0, width) + "…";
}

bool is_field_name(const std::string& key) {
  return !key.empty() && std::isdigit(static_cast<unsigned char>(key[0])) == 0 &&
         std::ranges::all_of(key, [](unsigned char letter) {
           return std::isalnum(letter) != 0 || letter == '_' || letter > 127;
         });
}

std::string json_string(std::string_view text) {
  return Json(text).dump(-1, ' ', false, Json::error_handler_t::replace);
}

}  // namespace queens::homework
