#include "recording/recording.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <nlohmann/json.hpp>
#include <unordered_map>

#include "recording/lacks.hpp"
#include "recording/search.hpp"
#include "recording/source/caller.hpp"
#include "recording/value.hpp"

namespace queens::homework {
namespace {

constexpr std::string_view signature = "queens recording ";
constexpr std::array<std::string_view, 10> ending_names = {
    "exited",        "crashed",         "not-built", "no-main", "out-of-time",
    "out-of-memory", "too-much-output", "stopped",   "lacking", "undefined"};
constexpr std::size_t deepest_call = 2000;

/// Takes off the text up to the separator, and the separator.
std::string_view take(std::string_view& text, char separator) {
  const std::string_view first = text.substr(0, text.find(separator));
  text.remove_prefix(std::min(text.size(), first.size() + 1));
  return first;
}

std::string_view without_mark(std::string_view text) {
  return text.substr(text.starts_with("\xEF\xBB\xBF") ? 3 : 0);
}

class Reader {
 public:
  explicit Reader(std::string_view text) : rest_(text) {}

  Recording read() {
    std::string_view first = next_line().substr(signature.size());
    const Index version = number(first, UINT32_MAX);
    if (version > recording_version) {
      throw InputError("this recording has version " + std::to_string(version) +
                       ", and needs a later queens");
    }
    require(version > 0 && first.empty(), "there is no such version");
    recording_.draws_lots = version == 1;
    read_heading(next_line());
    recording_.frames.emplace_back();
    for (std::string_view line = next_line(); line != "end"; line = next_line()) read_event(line);
    require(has_ending_, "it does not say how the run ended");
    require(rest_.find_first_not_of(" \r\n") == std::string_view::npos, "there is more after its end");
    recording_.ending = with_lack_named(recording_.ending, recording_.program);
    read_results(recording_);
    return std::move(recording_);
  }

 private:
  void require(bool holds, std::string_view fault) const {
    if (holds) return;
    throw InputError("this recording is damaged at line " + std::to_string(line_) + ": " +
                     std::string(fault));
  }

  std::string_view next_line() {
    require(!rest_.empty(), "it is cut short");
    ++line_;
    std::string_view line = take(rest_, '\n');
    require(!rest_.empty() || line.starts_with("end"), "it is cut short");
    if (line.ends_with('\r')) line.remove_suffix(1);
    return line;
  }

  Index number(std::string_view& line, std::size_t most) const {
    const std::string_view word = take(line, ' ');
    Index result = 0;
    const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), result);
    require(error == std::errc{} && end == word.data() + word.size(), "a number is missing");
    require(result <= most, "a number is out of range");
    return result;
  }

  int line_number(std::string_view& line) const { return static_cast<int>(number(line, INT32_MAX)); }

  template <class Enum, std::size_t count>
  Enum choice(const std::array<std::string_view, count>& names, std::string_view name,
              std::string_view fault) {
    const auto found = std::ranges::find(names, name);
    require(found != names.end(), fault);
    return static_cast<Enum>(found - names.begin());
  }

  void read_heading(std::string_view line) {
    std::optional<Value> heading = parse_value(line);
    require(heading && heading->kind == Value::Kind::record, "the heading is not a JSON object");
    const auto field = [&](const std::string& key, Value::Kind kind = Value::Kind::text) -> Value& {
      const std::size_t index = std::ranges::find(heading->keys, key) - heading->keys.begin();
      require(index < heading->keys.size() && heading->items[index].kind == kind,
              "the heading lacks its " + key);
      return heading->items[index];
    };
    Program& program = recording_.program;
    const auto known = std::ranges::find(languages, field("language").text, &LanguageRow::name);
    require(known != languages.end(), "the language is unknown");
    program.language = known->language;
    program.sources = {{field("file").text, field("source").text}};
    if (std::ranges::count(heading->keys, "others") > 0) {
      for (const Value& other : field("others", Value::Kind::list).items) {
        require(other.items.size() == 2, "a source lacks its name or its text");
        program.sources.push_back({other.items[0].text, other.items[1].text});
      }
    }
    program.input = field("input").text;
    for (const Value& word : field("arguments", Value::Kind::list).items)
      program.arguments.push_back(word.text);
    recording_.output = std::move(field("output").text);
    if (std::ranges::count(heading->keys, "board") > 0) recording_.board = field("board").text;
    const auto bounded = [&](const Value& number, int most) {
      require(number.kind == Value::Kind::integer && number.number >= 0 && number.number <= most,
              "a number of the heading is out of range");
      return static_cast<int>(number.number);
    };
    if (std::ranges::count(heading->keys, "right_for") > 0) {
      for (const Value& size : field("right_for", Value::Kind::list).items)
        recording_.right_for.push_back(bounded(size, largest_board));
    }
    if (std::ranges::count(heading->keys, "problem") == 0) return;
    const std::vector<Value>& parts = field("problem", Value::Kind::list).items;
    require(parts.size() == 3, "the problem lacks its size, pins or blocks");
    Board& problem = recording_.problem;
    problem.size = bounded(parts[0], largest_board);
    for (const auto& [part, squares] :
         {std::pair(&parts[1], &problem.queens), std::pair(&parts[2], &problem.blocked)}) {
      for (const Value& square : part->items) {
        require(square.items.size() == 2, "a square lacks its row or its column");
        squares->push_back(
            {bounded(square.items[0], problem.size - 1), bounded(square.items[1], problem.size - 1)});
      }
    }
  }

  Index name(std::string_view word) {
    const auto is_plain = [](unsigned char byte) { return byte > ' ' && byte != 127; };
    const auto [entry, is_new] = names_.try_emplace(word, static_cast<Index>(recording_.names.size()));
    if (!is_new) return entry->second;
    require(!word.empty() && word.size() <= 200 && std::ranges::all_of(word, is_plain) &&
                parse_value('"' + std::string(word) + '"'),
            "a name is missing or malformed");
    recording_.names.emplace_back(word);
    return entry->second;
  }

  Index value(std::string_view json) {
    if (json.empty()) return none;
    const auto [entry, is_new] = values_.try_emplace(json, static_cast<Index>(recording_.values.size()));
    if (!is_new) return entry->second;
    require(json.size() <= 1 << 20 && parse_value(json), "a value is not JSON");
    recording_.values.emplace_back(json);
    return entry->second;
  }

  Index variable_value(std::string_view text) {
    if (text.starts_with('#')) {
      require(!containers_.empty(), "it refers to a value that is not there");
      text.remove_prefix(1);
      return containers_[number(text, containers_.size() - 1)];
    }
    const Index result = value(text);
    if (text.starts_with('[') || text.starts_with('{')) containers_.push_back(result);
    return result;
  }

  Index last_step() const {
    return static_cast<Index>(std::max<std::size_t>(recording_.steps.size(), 1) - 1);
  }

  void read_step(char letter, std::string_view line) {
    std::vector<Step>& steps = recording_.steps;
    require(steps.size() < max_steps, "it has too many steps");
    // A call lasts through the step at which it returns.
    if (!steps.empty() && steps.back().kind == Step::Kind::leave) stack_.pop_back();
    const auto now = static_cast<Index>(steps.size());
    Step step{.printed = steps.empty() ? 0 : steps.back().printed};
    if (letter == 'c') {
      require(stack_.size() < deepest_call, "its calls are nested too deeply");
      step.kind = Step::Kind::call;
      step.line = line_number(line);
      recording_.frames.push_back({name(line), stack_.back().frame, now});
      stack_.push_back({static_cast<Index>(recording_.frames.size() - 1)});
    }
    require(stack_.size() > 1, "a step is outside any call");
    step.frame = stack_.back().frame;
    if (letter == 'l') step.line = line_number(line);
    if (letter == 'r') {
      step.kind = Step::Kind::leave;
      step.line = stack_.back().line;
      recording_.frames[step.frame].returned = now;
      recording_.frames[step.frame].result = value(line);
    }
    stack_.back().line = step.line;
    steps.push_back(step);
  }

  std::string message(std::string_view json) const {
    const std::optional<Value> read = parse_value(json);
    require(read && read->kind == Value::Kind::text, "a message is missing");
    return read->text;
  }

  void read_ending(std::string_view line) {
    Ending ending{choice<Ending::Kind>(ending_names, take(line, ' '), "the ending is unknown"),
                  line_number(line)};
    ending.message = message(line);
    if (!has_ending_) recording_.ending = ending;
    has_ending_ = true;
  }

  void read_event(std::string_view line) {
    const std::string_view word = take(line, ' ');
    const char letter = word.size() == 1 ? word[0] : '?';
    require(!recording_.steps.empty() || (letter != 'v' && letter != 'o'),
            "something changes before any step");
    switch (letter) {
      case 'c':
      case 'l':
      case 'r': read_step(letter, line); break;
      case 'v': {
        const Index frame = stack_[number(line, stack_.size() - 1)].frame;
        const Index variable = name(take(line, ' '));
        recording_.changes.push_back({last_step(), frame, variable, variable_value(line)});
        break;
      }
      case 'o':
        recording_.steps.back().printed =
            std::min(number(line, none), static_cast<Index>(recording_.output.size()));
        break;
      case 'i': recording_.input_ended = std::min(recording_.input_ended, last_step()); break;
      case 'p': recording_.prompt_end = number(line, none); break;
      case 'x': recording_.draws_lots = true; break;
      case 's': recording_.whole = false; break;
      case 'd': recording_.draws_pictures = true; break;
      case 'k': {
        const int size = line_number(line);
        recording_.called = {recording_.names[name(line)], size};
        break;
      }
      case 'w': recording_.warnings.push_back({line_number(line), message(line)}); break;
      case 'e': read_ending(line); break;
      default: require(false, "the event is unknown");
    }
  }

  struct Open {
    Index frame = 0;
    int line = 0;
  };

  std::string_view rest_;
  std::size_t line_ = 0;
  Recording recording_;
  bool has_ending_ = false;
  std::vector<Open> stack_ = std::vector<Open>(1);
  std::vector<Index> containers_;
  std::unordered_map<std::string_view, Index> names_;
  std::unordered_map<std::string_view, Index> values_;
};

}  // namespace

Index Recording::acting_frame(Index step) const {
  if (step == 0) return 0;
  const Step& before = steps[step - 1];
  return before.kind == Step::Kind::leave ? frames[before.frame].parent : before.frame;
}

int Recording::acting_line(Index step) const {
  while (step > 0 && steps[step - 1].kind == Step::Kind::leave) step = frames[steps[step - 1].frame].called;
  return steps[step == 0 ? 0 : step - 1].line;
}

bool is_recording(std::string_view text) { return without_mark(text).starts_with(signature); }

Recording read_recording(std::string_view text) {
  if (!is_recording(text)) throw InputError("this is not a recording: `queens debug FILE --save` makes one");
  if (text.size() > max_recording_bytes) throw InputError("a recording may have at most 128 MiB");
  return Reader(without_mark(text)).read();
}

std::string write_recording(const Program& program, std::string_view events, std::string_view output,
                            const Ending& ending, const std::vector<Warning>& warnings) {
  const File& start = program.sources.at(0);
  std::string others;
  for (const File& other : program.sources) {
    if (&other == &start) continue;
    others += (others.empty() ? "[" : ",[") + json_string(other.name) + "," + json_string(other.text) + "]";
  }
  std::string arguments;
  for (const std::string& word : program.arguments)
    arguments += (arguments.empty() ? "" : ",") + json_string(word);
  std::string text = std::string(signature) + std::to_string(recording_version) + "\n";
  text += R"({"language":)" + json_string(name_of(program.language)) + R"(,"file":)" +
          json_string(start.name) + R"(,"source":)" + json_string(start.text) + R"(,"others":[)" + others +
          R"(],"input":)" + json_string(program.input) + R"(,"arguments":[)" + arguments + R"(],"output":)" +
          json_string(output) + "}\n";
  for (const auto& [line, message] : warnings)
    text += "w " + std::to_string(line) + " " + json_string(message) + "\n";
  // A recorder that was killed may have left half a line.
  text += events.substr(0, events.rfind('\n') + 1);
  text += "e " + std::string(ending_names.at(static_cast<std::size_t>(ending.kind))) + " " +
          std::to_string(ending.line) + " " + json_string(ending.message) + "\nend\n";
  return text;
}

std::string with_heading(std::string text, std::string_view key, std::string_view json) {
  const std::size_t start = text.find('{');
  const std::size_t length = text.find('\n', start) - start;
  auto heading = nlohmann::ordered_json::parse(text.substr(start, length));
  heading[std::string(key)] = nlohmann::ordered_json::parse(json);
  return text.replace(start, length, heading.dump());
}

}  // namespace queens::homework
