#include "lesson/fields.hpp"

#include <charconv>
#include <span>

namespace queens::lesson {
namespace {

constexpr std::size_t most_stops = 200;
constexpr std::array<std::string_view, 10> until_names = {"",    "stuck",  "solved", "backtrack", "solution",
                                                          "end", "inside", "call",   "step",      "answers"};
constexpr std::array<std::string_view, 2> goal_names = {"first", "all"};

[[noreturn]] void refuse(const std::string& field, const std::string& wanted) {
  throw InputError("the lesson's \"" + field + "\" must be " + wanted);
}

std::optional<std::uint64_t> parse_number(std::string_view digits) {
  std::uint64_t number = 0;
  const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), number);
  return error == std::errc{} && end == digits.data() + digits.size() ? std::optional(number) : std::nullopt;
}

bool is_whole(const Fields& value) {
  return value.is_number_unsigned() || (value.is_number_integer() && value.get<std::int64_t>() >= 0);
}

std::size_t index_in(std::span<const std::string_view> names, const Fields& value, const std::string& field) {
  std::string known;
  for (std::size_t index = 0; index < names.size(); ++index) {
    if (value.is_string() && value.get_ref<const std::string&>() == names[index]) return index;
    if (!names[index].empty()) known += (known.empty() ? "" : ", ") + std::string(names[index]);
  }
  refuse(field, "one of " + known);
}

/// Reads the fields that are there, and leaves the targets of the others alone.
class FieldReader {
 public:
  explicit FieldReader(const Fields& fields) : fields_(fields) {}

  const Fields* find(const std::string& field) const {
    const auto value = fields_.find(field);
    return value == fields_.end() ? nullptr : &*value;
  }

  /// Large numbers are written as strings, because many JSON readers round them; either form is read.
  std::uint64_t number(const std::string& field, std::uint64_t missing) const {
    const Fields* value = find(field);
    if (value == nullptr) return missing;
    if (is_whole(*value)) return value->get<std::uint64_t>();
    const std::string text = value->is_string() ? value->get<std::string>() : "";
    if (field == "step" && text == "end") return last_step;
    if (const auto parsed = parse_number(text)) return *parsed;
    refuse(field, "a whole number, 0 or more");
  }

  int number_within(const std::string& field, int missing, int least, int most) const {
    const std::uint64_t value = number(field, missing);
    if (std::cmp_less(value, least) || std::cmp_greater(value, most))
      refuse(field, "from " + std::to_string(least) + " to " + std::to_string(most));
    return static_cast<int>(value);
  }

  void text(const std::string& field, std::string& target) const {
    if (const Fields* value = find(field)) {
      if (!value->is_string()) refuse(field, "a string");
      target = value->get<std::string>();
    }
  }

  /// For a field that is younger than its version, where an author may have put anything under that name.
  void text_if_any(const std::string& field, std::string& target) const {
    if (const Fields* value = find(field); value != nullptr && value->is_string()) text(field, target);
  }

  void truth(const std::string& field, bool& target) const {
    if (const Fields* value = find(field)) {
      if (!value->is_boolean()) refuse(field, "true or false");
      target = value->get<bool>();
    }
  }

  template <class Choice, class Target>
  void choice(const std::string& field, std::span<const std::string_view> names, Target& target) const {
    if (const Fields* value = find(field)) target = static_cast<Choice>(index_in(names, *value, field));
  }

  void squares(const std::string& field, int size, std::vector<Square>& target) const {
    const std::string wanted = "a list of [row, column] pairs from 0 to " + std::to_string(size - 1);
    const Fields* list = find(field);
    if (list == nullptr) {
      const auto is_off = [size](Square square) { return std::max(square.row, square.column) >= size; };
      if (std::ranges::any_of(target, is_off)) refuse(field, wanted);
      return;
    }
    if (!list->is_array()) refuse(field, wanted);
    const auto on_board = [size](const Fields& value) {
      return is_whole(value) && std::cmp_less(value.get<std::uint64_t>(), size);
    };
    target.clear();
    for (const Fields& pair : *list) {
      if (!pair.is_array() || pair.size() != 2 || !on_board(pair[0]) || !on_board(pair[1]))
        refuse(field, wanted);
      const Square square{pair[0].get<int>(), pair[1].get<int>()};
      if (std::ranges::find(target, square) == target.end()) target.push_back(square);
    }
  }

 private:
  const Fields& fields_;
};

std::pair<int, int> read_sizes(const std::string& text) {
  const std::size_t dots = std::min(text.find(".."), text.size());
  const auto first = parse_number(text.substr(0, dots));
  const auto last = dots == text.size() ? first : parse_number(text.substr(dots + 2));
  if (!first || !last || *first < 1 || *last < *first || *last > max_size)
    refuse("sizes", "a range such as 4..12, from 1 to " + std::to_string(max_size));
  return {static_cast<int>(*first), static_cast<int>(*last)};
}

void read_plan(const FieldReader& read, ExperimentPlan& plan) {
  plan.runs = read.number_within("runs", plan.runs, 1, ExperimentPlan::most_runs);
  if (read.find("sizes") != nullptr) {
    std::string sizes;
    read.text("sizes", sizes);
    plan.sizes = sizes.empty() ? std::nullopt : std::optional(read_sizes(sizes));
  }
  if (const Fields* names = read.find("algorithms")) {
    if (!names->is_array()) refuse("algorithms", "a list");
    const std::vector<std::string> local = local_search_names();
    const std::vector<std::string_view> known(local.begin(), local.end());
    plan.algorithms.clear();
    for (const Fields& name : *names) plan.algorithms.push_back(local[index_in(known, name, "algorithms")]);
  }
}

/// These are younger than their version, and an author may have put anything under their names. So a bad
/// value is an error only in a lesson that has a use for it.
void read_local_search_fields(const FieldReader& read, Lesson& lesson) {
  const auto attempt = [](bool is_used, const auto& reading) {
    try {
      reading();
    } catch (const InputError&) {
      if (is_used) throw;
    }
  };
  const bool has_experiment = lesson.panels && lesson.panels->back();
  attempt(has_experiment, [&] { read_plan(read, lesson.experiment); });
  for (const Algorithm* algorithm : algorithms()) {
    for (const Setting& setting : algorithm->settings) {
      attempt(has_experiment || algorithm->name == lesson.algorithm || algorithm->name == lesson.rival, [&] {
        setting.set(lesson.tuning, read.number_within(std::string(setting.name), setting.in(lesson.tuning),
                                                      setting.least, setting.most));
      });
    }
  }
}

Lesson read_moment(const FieldReader& read, Lesson lesson, std::uint64_t version) {
  const int n = lesson.board.size = read.number_within("n", lesson.board.size, 1, max_size);
  read.squares("queens", n, lesson.board.queens);
  read.squares("blocked", n, lesson.board.blocked);
  read.text("algorithm", lesson.algorithm);
  read.text("compare", lesson.rival);
  read.choice<Goal>("goal", goal_names, lesson.goal);
  lesson.seed = read.number("seed", lesson.seed);
  lesson.step = read.number("step", lesson.step);
  lesson.searches();
  if (version == 1) return lesson;  // Any other field there is the author's own.

  read.choice<PageName>("page", page_names, lesson.page);
  lesson.inside =
      static_cast<int>(std::min<std::uint64_t>(read.number("inside", lesson.inside), max_size + 1));
  read.truth("level", lesson.level);
  read.truth("predict", lesson.predict);
  read.truth("dots", lesson.dots);
  read.truth("unfold", lesson.unfold);
  if (const Fields* panels = read.find("panels")) {
    if (!panels->is_array()) refuse("panels", "a list");
    lesson.panels.emplace();
    for (const Fields& name : *panels) (*lesson.panels)[index_in(panel_names, name, "panels")] = true;
  }
  read.choice<Language>("language", language_names, lesson.language);
  read.squares("placed", n, lesson.placed);
  read.squares("marked", n, lesson.marked);
  lesson.solution = std::max<std::uint64_t>(1, read.number("solution", lesson.solution));
  read.truth("grouped", lesson.grouped);
  read_local_search_fields(read, lesson);
  read.text_if_any("puzzle", lesson.puzzle);
  read.text_if_any("measure", lesson.measure);
  return lesson;
}

Until read_until(const std::string& text) {
  const std::size_t space = std::min(text.find(' '), text.size());
  const auto kind = static_cast<Until::Kind>(index_in(until_names, text.substr(0, space), "until"));
  const auto amount = parse_number(text.substr(std::min(space + 1, text.size())));
  if (kind >= Until::Kind::step ? !amount : space != text.size()) {
    refuse("until", R"(one word, or "step" or "answers" and a number)");
  }
  return {kind, amount.value_or(0)};
}

Stop read_stop(const Fields& fields, const Lesson& common) {
  if (!fields.is_object()) refuse("stops", "a list of objects");
  const FieldReader read(fields);
  Stop stop{read_moment(read, common, newest_version)};
  std::string until;
  read.text("note", stop.note);
  read.text("task", stop.task);
  read.text("until", until);
  read.text("done", stop.done);
  stop.until = read_until(until);
  return stop;
}

Fields pairs(const std::vector<Square>& squares) {
  Fields list = Fields::array();
  for (const auto [row, column] : squares) list.push_back({row, column});
  return list;
}

FieldList all_fields(const Lesson& lesson) {
  const Problem problem(lesson.board);
  std::vector<Square> blocked;
  for (int row = 0; row < problem.size(); ++row) {
    for (int column = 0; column < problem.size(); ++column) {
      if (problem.is_blocked({row, column})) blocked.push_back({row, column});
    }
  }
  Fields panels = lesson.panels ? Fields::array() : Fields();
  for (std::size_t index = 0; lesson.panels && index < panel_names.size(); ++index) {
    if ((*lesson.panels)[index]) panels.push_back(panel_names[index]);
  }
  const auto name = [](const auto& names, auto choice) {
    return Fields(names[static_cast<std::size_t>(choice)]);
  };
  const auto& sizes = lesson.experiment.sizes;
  FieldList fields = {
      {"n", problem.size()},
      {"queens", pairs(lesson.board.queens)},
      {"blocked", pairs(blocked)},
      {"algorithm", lesson.algorithm},
      {"compare", lesson.rival},
      {"goal", name(goal_names, lesson.goal)},
      {"seed", std::to_string(lesson.seed)},
      {"step", std::to_string(lesson.step)},
      {"page", name(page_names, lesson.page)},
      {"inside", lesson.inside},
      {"level", lesson.level},
      {"predict", lesson.predict},
      {"dots", lesson.dots},
      {"unfold", lesson.unfold},
      {"panels", panels},
      {"language", lesson.language ? name(language_names, *lesson.language) : Fields()},
      {"placed", pairs(lesson.placed)},
      {"marked", pairs(lesson.marked)},
      {"solution", lesson.solution},
      {"grouped", lesson.grouped},
      {"puzzle", lesson.puzzle},
      {"measure", lesson.measure},
      {"runs", lesson.experiment.runs},
      {"sizes", sizes ? std::to_string(sizes->first) + ".." + std::to_string(sizes->second) : ""},
      {"algorithms", lesson.experiment.algorithms}};
  for (const Setting& setting : all_settings()) fields.emplace_back(setting.name, setting.in(lesson.tuning));
  return fields;
}

Fields stop_fields(const Stop& stop, const Lesson& common) {
  Fields fields = {{"note", stop.note}, {"task", stop.task}, {"done", stop.done}};
  const std::string amount =
      stop.until.kind >= Until::Kind::step ? " " + std::to_string(stop.until.amount) : "";
  fields["until"] = std::string(until_names[static_cast<std::size_t>(stop.until.kind)]) + amount;
  for (auto& [name, value] : differing_fields(stop.lesson, common)) fields[name] = std::move(value);
  return fields;
}

std::vector<std::string> lesson_fields_and(std::initializer_list<std::string> others) {
  std::vector<std::string> names;
  for (const auto& [name, value] : all_fields({})) names.push_back(name);
  names.insert(names.end(), others);
  return names;
}

}  // namespace

const std::vector<std::string>& field_names() {
  static const auto names = lesson_fields_and({"title", "stops", "stop", "version"});
  return names;
}

const std::vector<std::string>& stop_field_names() {
  static const auto names = lesson_fields_and({"note", "task", "until", "done"});
  return names;
}

FieldList differing_fields(const Lesson& lesson, const Lesson& usual) {
  FieldList fields = all_fields(lesson);
  const FieldList others = all_fields(usual);
  std::erase_if(fields, [&](const auto& field) {
    return field.second.is_null() || std::ranges::find(others, field) != others.end();
  });
  return fields;
}

FieldList written_fields(const Course& course) {
  FieldList fields = {{"n", course.lesson.board.size}};
  for (auto& field : differing_fields(course.lesson, {Board{course.lesson.board.size}}))
    fields.push_back(std::move(field));
  if (!course.title.empty()) fields.emplace_back("title", course.title);
  Fields stops;
  for (const Stop& stop : course.stops) stops.push_back(stop_fields(stop, course.lesson));
  if (!course.stops.empty()) fields.emplace_back("stops", stops);
  if (course.stop > 0) fields.emplace_back("stop", course.stop + 1);
  return fields;
}

Fields parse_fields(std::string_view json_text) {
  try {
    return Fields::parse(json_text);
  } catch (const Fields::parse_error& error) {
    const auto line = 1 + std::ranges::count(json_text.substr(0, error.byte - 1), '\n');
    throw InputError("the lesson is not valid JSON, on line " + std::to_string(line));
  } catch (const Fields::out_of_range&) {
    throw InputError("the lesson has a number that is too large");
  }
}

Lesson read_changes(const Fields& fields, const Lesson& lesson) {
  return read_moment(FieldReader(fields), lesson, newest_version);
}

Course read_fields(const Fields& fields) {
  const FieldReader read(fields);
  const std::uint64_t version = read.number("version", 0);
  if (version < 1 || version > newest_version) {
    refuse("version", "1 or 2; a later one needs a newer release of queens");
  }
  Course course{read_moment(read, {Board{0}}, version)};
  if (version == 1) return course;
  read.text("title", course.title);
  if (const Fields* stops = read.find("stops")) {
    if (!stops->is_array() || stops->size() > most_stops) {
      refuse("stops", "a list of at most " + std::to_string(most_stops));
    }
    for (const Fields& stop : *stops) {
      try {
        course.stops.push_back(read_stop(stop, course.lesson));
      } catch (const InputError& error) {
        throw InputError("at stop " + std::to_string(course.stops.size() + 1) + ", " + error.what());
      }
    }
  }
  const std::uint64_t stop = read.number("stop", 1);
  if (stop < 1 || stop > std::max<std::size_t>(1, course.stops.size()))
    refuse("stop", "the number of a stop");
  course.stop = static_cast<std::size_t>(stop - 1);
  return course;
}

}  // namespace queens::lesson
