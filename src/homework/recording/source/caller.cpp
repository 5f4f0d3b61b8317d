#include "recording/source/caller.hpp"

#include <algorithm>

#include "queens/board.hpp"
#include "recording/source/needs.hpp"
#include "recording/value.hpp"

namespace queens::homework {
namespace {

using notation::is_among;

constexpr int usual_size = 8;
constexpr char result_mark = '\x1E';

bool has_types(Language language) { return language != Language::python && language != Language::javascript; }

bool is_test(const Definition& function) {
  return function.name.starts_with("test") || function.owner.starts_with("Test");
}

bool has_any(const std::set<std::string_view>& words, std::initializer_list<std::string_view> wanted) {
  return std::ranges::any_of(wanted, [&](std::string_view word) { return words.contains(word); });
}

bool can_print(const std::set<std::string_view>& words) {
  return has_any(words, {"print", "pprint", "println", "printf", "puts", "putchar", "fprintf", "write",
                         "cout", "stdout", "out", "console", "IO", "display", "logging"});
}

/// Without types, only its name tells a size from a board.
bool is_size(std::string_view parameter, Language language) {
  const std::string_view name = notation::take_word(parameter, " ");
  if (has_types(language) || parameter.starts_with(" :")) {
    const std::string words = " " + std::string(name).append(parameter);
    const auto has = [&](std::string_view part) { return words.find(part) != words.npos; };
    return std::ranges::any_of(
               std::array{" int ", " long ", " unsigned ", " size_t ", " short ", " Integer "}, has) &&
           words.find_first_of("*[<") == words.npos;
  }
  const std::string lowered = lower_case(name);
  return name.size() == 1 || lowered.starts_with("n") ||
         std::ranges::any_of(std::array{"size", "dim", "count", "side", "num"},
                             [&](std::string_view part) { return lowered.find(part) != lowered.npos; });
}

/// With `is_named`, the user vouches that a lone parameter is the size.
std::optional<Caller> way_to_call(const Definition& function, const Outline& outline, Language language,
                                  bool is_named) {
  const std::vector<std::string>& given = function.parameters;
  // LeetCode's C passes the sizes of the result back through pointers.
  const bool returns_sizes = function.result == "char * * * " && (given.size() == 2 || given.size() == 3);
  if (given.size() > 1 && !returns_sizes) return std::nullopt;
  if (!given.empty() && !is_size(given[0], language) && (!is_named || has_types(language)))
    return std::nullopt;
  if (function.is_private && language == Language::cpp) return std::nullopt;
  if (function.owner.empty() || function.is_static) return Caller{0, function};
  bool has_constructor = false;
  std::optional<Caller> found;
  for (const Definition& other : outline.definitions) {
    if (other.name != function.owner && (other.owner != function.owner || !other.is_constructor())) continue;
    has_constructor = true;
    if (other.parameters.size() == 1 && is_size(other.parameters[0], language))
      found = Caller{0, function, true};
    if (other.parameters.empty() && (!found || !given.empty())) return Caller{0, function};
  }
  return has_constructor ? found : Caller{0, function};
}

/// How many tokens it and all that it calls have.
std::size_t reach_of(const Definition& function, const Outline& outline) {
  std::vector<const Definition*> reached = {&function};
  std::size_t tokens = 0;
  for (std::size_t next = 0; next < reached.size(); ++next) {
    tokens += reached[next]->last - reached[next]->first;
    for (const Definition& other : outline.definitions) {
      if (reached[next]->uses.contains(other.name) && std::ranges::count(reached, &other) == 0)
        reached.push_back(&other);
    }
  }
  return tokens;
}

Caller named_caller(const Program& program) {
  std::optional<std::string> needs;
  for (std::size_t source = 0; source < program.sources.size(); ++source) {
    const Outline outline(program.sources[source].text, program.language);
    for (const Definition& function : outline.definitions) {
      const std::string name(function.name);
      const std::string owner(function.owner);
      if (!is_among(program.call, {name, (owner + ".").append(name), (owner + "::").append(name)})) continue;
      if (std::optional<Caller> caller = way_to_call(function, outline, program.language, true)) {
        caller->source = source;
        return *caller;
      }
      needs = function.is_private ? "is private" : "needs more than the size of the board";
    }
  }
  throw InputError(needs ? "'" + program.call + "' cannot be called: it " + *needs
                         : "the program has no function '" + program.call + "' to call");
}

std::string call_as_json(const Caller& caller, const Program& program) {
  const Definition& function = caller.function;
  const std::string size = std::to_string(size_to_call_with(program));
  std::string expression = function.space;
  if (!function.owner.empty()) {
    if (!function.is_static && program.language == Language::javascript) expression += "new ";
    expression += function.owner;
    expression += function.is_static ? "." : caller.constructor_takes_size ? "(" + size + ")." : "().";
  }
  expression.append(function.name).append(function.parameters.empty() ? "()" : "(" + size + ")");
  return R"({"function":)" + json_string(function.name) + R"(,"size":)" + (caller.takes_size() ? size : "0") +
         R"(,"expression":)" + json_string(expression) + "}";
}

/// Takes off the text before a result, and the result with its marks.
std::optional<std::string> take_result(std::string_view& output, std::string_view& before) {
  const std::size_t open = output.find(result_mark);
  const std::size_t close = output.find(result_mark, open == output.npos ? open : open + 1);
  before = output.substr(0, open);
  if (close == output.npos) return std::nullopt;
  const std::string_view result = notation::trimmed(output.substr(open + 1, close - open - 1));
  output.remove_prefix(close + 1);
  return std::string(result);
}

}  // namespace

bool is_judges_name(std::string_view name) {
  return is_among(name, {"solveNQueens", "totalNQueens", "nQueen"});
}

bool starts_itself(const Outline& outline, Language language) {
  if (has_types(language)) return outline.has_main();
  const auto is_used = [&](std::string_view name) { return outline.words_outside.contains(name); };
  const auto calls_something = [](const Token& token, const Token& next) {
    return token.is_word() && next == "(";
  };
  if (outline.definitions.empty())
    return std::ranges::adjacent_find(outline.tokens, calls_something) != outline.tokens.end();
  return can_print(outline.words_outside) || std::ranges::any_of(outline.classes, is_used) ||
         std::ranges::any_of(outline.definitions, is_used, &Definition::name);
}

std::optional<Caller> solver_in(const Outline& outline, Language language) {
  const Definition* best = nullptr;
  std::pair<bool, std::size_t> best_rank;
  for (const Definition& function : outline.definitions) {
    const auto calls_it = [&](const Definition& other) {
      return other.name != function.name && !is_test(other) && other.uses.contains(function.name) &&
             !(has_types(language) && other.name == "main");
    };
    const bool is_judges = is_judges_name(function.name) && way_to_call(function, outline, language, true);
    if (!is_judges && (is_test(function) || function.is_constructor() || function.name.starts_with("__") ||
                       (has_types(language) && function.name == "main") ||
                       std::ranges::any_of(outline.definitions, calls_it)))
      continue;
    // Of two with one name, the later replaces the earlier.
    const std::pair rank{is_judges, reach_of(function, outline)};
    if (best != nullptr && rank <= best_rank && (has_types(language) || function.name != best->name))
      continue;
    best = &function;
    best_rank = rank;
  }
  if (best == nullptr) return std::nullopt;
  // The one number of `place(row)`, which calls itself, is no size.
  const bool takes_row = !best_rank.first && best->parameters.size() == 1 && !best->has_defaults &&
                         best->uses.contains(best->name) &&
                         std::ranges::count(outline.definitions, best->name, &Definition::name) == 1;
  return takes_row ? std::nullopt : way_to_call(*best, outline, language, best_rank.first);
}

std::optional<Caller> caller_for(const Program& program) {
  if (!program.call.empty()) return named_caller(program);
  const Outline outline(program.sources.at(0).text, program.language);
  std::optional<Caller> solver = solver_in(outline, program.language);
  if (!solver || !starts_itself(outline, program.language)) return solver;
  // An answer for a judge often comes with a main that only asserts, or drops the result.
  const bool is_mute = !can_print(outline.words) && !program.sources[0].name.ends_with(".ipynb");
  return is_mute && is_judges_name(solver->function.name) ? solver : std::nullopt;
}

int size_to_call_with(const Program& program) {
  const std::string_view input = notation::trimmed(program.input, " \t\r\n");
  if (program.size > 0) return program.size;
  if (notation::is_number(input)) return notation::to_number(input);
  // A main that drops the result still shows a size that the solver can manage.
  const std::vector<Token> tokens = tokens_of(program.sources.at(0).text, program.language);
  for (std::size_t at = 0; at + 3 < tokens.size(); ++at) {
    const int size = notation::is_number(tokens[at + 2].text) ? notation::to_number(tokens[at + 2].text) : 0;
    if (is_judges_name(tokens[at].text) && tokens[at + 3] == ")" && size >= 4)
      return std::min(size, usual_size);
  }
  return usual_size;
}

std::string recorder_request(const Program& program) {
  std::string sources;
  for (std::size_t index = 0; index < program.sources.size(); ++index) {
    const File& source = program.sources[index];
    sources += (index == 0 ? "" : ",") + (R"({"name":)" + json_string(source.name)) + R"(,"text":)" +
               json_string(source.text) + R"(,"line":)" + std::to_string(program.first_line(index)) + "}";
  }
  const std::optional<Caller> caller = caller_for(program);
  return R"({"sources":[)" + sources + R"(],"start":)" + std::to_string(caller ? caller->source : 0) +
         R"(,"call":)" + (caller ? call_as_json(*caller, program) : "null") + "}";
}

void read_results(Recording& recording) {
  if (!recording.called) return;
  Called& called = *recording.called;
  const std::string whole = std::move(recording.output);
  std::string_view rest = whole;
  std::string_view printed;
  const std::optional<std::string> first = take_result(rest, printed);
  recording.output = printed;
  if (!first) return;

  // Beside its own printing, a truth value, a 0 or a 1 only says how it went.
  const bool has_printed = !notation::trimmed(printed).empty();
  const bool is_status = is_among(*first, {"true", "false", "True", "False"}) ||
                         (!is_judges_name(called.function) && is_among(*first, {"0", "1", "-1", "[]"}));
  const bool is_answer = !first->empty() && !(has_printed && is_status);
  const std::string label = notation::is_number(*first) && has_printed ? "Total solutions: " : "";
  if (is_answer) {
    if (!printed.empty() && !printed.ends_with('\n')) recording.output += '\n';
    called.answer_start = recording.output.size();
    recording.output += label + *first + '\n';
  }
  for (Step& step : recording.steps)
    step.printed = std::min(step.printed, static_cast<Index>(printed.size()));
  if (recording.whole && !recording.steps.empty())
    recording.steps.back().printed = static_cast<Index>(recording.output.size());

  const std::optional<std::string> second = take_result(rest, printed);
  if (is_answer && second && second != first) called.second_answer = label + *second + '\n';
  // The first call is the one that is judged, so a limit that only the second meets does not count.
  Ending& ending = recording.ending;
  if (ending.kind != Ending::Kind::crashed && ending.kind != Ending::Kind::undefined) {
    ending = {};
  } else if (!second && called.size > 0 && !first->empty()) {
    ending.message = std::string(notation::trimmed(ending.message, ". ")) +
                     ". That was in a second call, so something is left over from the first.";
  }
}

}  // namespace queens::homework
