// Links. A value is written as a person would type it: squares as 2,5;4,4 and lists as code,tree. Only a
// course's stops are JSON. Fields that begin with "now." say how the open stop has been moved on.
#include <cctype>
#include <charconv>

#include "lesson/fields.hpp"

namespace queens::lesson {
namespace {

constexpr std::string_view now_prefix = "now.";

std::string escaped(std::string_view text) {
  constexpr std::string_view digits = "0123456789ABCDEF";
  std::string safe;
  for (const char letter : text) {
    const auto byte = static_cast<unsigned char>(letter);
    if ((byte < 128 && std::isalnum(byte) != 0) ||
        std::string_view("-_.,;").find(letter) != std::string::npos) {
      safe += letter;
    } else {
      safe += {'%', digits[byte / 16], digits[byte % 16]};
    }
  }
  return safe;
}

std::string unescaped(std::string_view text) {
  std::string plain;
  for (std::size_t at = 0; at < text.size(); ++at) {
    unsigned char byte = 0;
    const char* const code = text.data() + at + 1;
    const bool is_escape =
        text[at] == '%' && at + 2 < text.size() && std::from_chars(code, code + 2, byte, 16).ptr == code + 2;
    plain += is_escape ? static_cast<char>(byte) : text[at];
    if (is_escape) at += 2;
  }
  // JSON refuses to write bytes that are not UTF-8, so they become U+FFFD here.
  return Fields::parse(Fields(plain).dump(-1, ' ', false, Fields::error_handler_t::replace))
      .get<std::string>();
}

std::vector<std::string> split(std::string_view text, char separator) {
  std::vector<std::string> parts;
  for (std::size_t at = 0; at < text.size();) {
    const std::string_view part = text.substr(at, text.find(separator, at) - at);
    if (!part.empty()) parts.emplace_back(part);
    at += part.size() + 1;
  }
  return parts;
}

std::string link_value(const Fields& value) {
  if (value.is_string()) return value.get<std::string>();
  if (!value.is_array() || (!value.empty() && value[0].is_object())) return value.dump();
  std::string text;
  for (const Fields& item : value)
    text += (text.empty() ? "" : item.is_array() ? ";" : ",") + link_value(item);
  return text;
}

Fields read_value(const std::string& name, const std::string& text) {
  if (name == "stops") return parse_fields(text);
  if (name == "panels" || name == "algorithms") return split(text, ',');
  if (name == "queens" || name == "blocked" || name == "placed" || name == "marked") {
    Fields squares = Fields::array();
    for (const std::string& pair : split(text, ';'))
      squares.push_back(Fields::parse("[" + pair + "]", nullptr, false));
    return squares;
  }
  if (name != "title" && (text == "true" || text == "false")) return text == "true";
  return text;
}

}  // namespace

std::string write_link(const Course& course) {
  const std::string built_in = built_in_name(course);
  FieldList fields =
      built_in.empty() ? written_fields(course) : FieldList{{"course", built_in}, {"stop", course.stop + 1}};
  if (course.now) {
    for (auto& [name, value] : differing_fields(*course.now, course.stops.at(course.stop).lesson))
      fields.emplace_back(std::string(now_prefix) + name, std::move(value));
  }
  std::string link;
  for (const auto& [name, value] : fields) link += name + "=" + escaped(link_value(value)) + "&";
  return link + "version=" + std::to_string(newest_version);
}

Course read_link(std::string_view fragment) {
  if (fragment.size() > max_lesson_bytes) throw InputError("the link is longer than the limit of 1 MiB");
  // Links began with version 2, so that is what one without a version means.
  Fields fields = {{"version", "2"}, {"n", "8"}};
  Fields changes = Fields::object();
  for (const std::string& entry : split(fragment, '&')) {
    const std::size_t equals = std::min(entry.find('='), entry.size());
    std::string name = unescaped(entry.substr(0, equals));
    const bool is_change = name.starts_with(now_prefix);
    if (is_change) name.erase(0, now_prefix.size());
    (is_change ? changes : fields)[name] =
        read_value(name, unescaped(entry.substr(std::min(equals + 1, entry.size()))));
  }
  if (fields.contains("course")) {
    const auto built_in = built_in_courses().find(link_value(fields["course"]));
    if (built_in == built_in_courses().end())
      throw InputError(R"(the link's "course" must be first or local)");
    fields.erase("course");
    for (auto& [name, value] : written_fields(built_in->second)) fields[name] = std::move(value);
  }
  Course course = read_fields(fields);
  if (!changes.empty() && !course.stops.empty())
    course.now = read_changes(changes, course.stops[course.stop].lesson);
  fields.update(changes);
  for (const auto& [name, value] : fields.items()) {
    if (std::ranges::find(field_names(), name) == field_names().end()) {
      throw InputError("the link has \"" + name.substr(0, 40) + "\", which is not one of a lesson's fields");
    }
  }
  return course;
}

}  // namespace queens::lesson
