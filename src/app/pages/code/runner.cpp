#include "pages/code/runner.hpp"

#include "recording/source/caller.hpp"
#include "recording/source/native.hpp"
#include "recording/value.hpp"

namespace queens::pages {
namespace {

using homework::json_string;

constexpr int most_steps_in_browser = 1'000'000;

template <class Items, class Write>
std::string joined_json(const Items& items, Write write) {
  std::string text;
  for (const auto& item : items) text.append(text.empty() ? "" : ",").append(write(item));
  return text;
}

std::string json_words(const std::vector<std::string>& words) {
  return "[" + joined_json(words, json_string) + "]";
}

std::string json_files(const std::vector<homework::File>& files) {
  const auto member = [](const homework::File& file) {
    return json_string(file.name) + ":" + json_string(file.text);
  };
  return "{" + joined_json(files, member) + "}";
}

std::string native_order(const homework::Program& program) {
  const homework::NativeBuild build = native_build(program, homework::Hooks::results);
  return R"({"language":)" + json_string(name_of(program.language)) + R"(,"files":)" +
         json_files(build.files) + R"(,"plainFiles":)" +
         json_files(native_build(program, homework::Hooks::without).files) + R"(,"units":)" +
         json_words(build.units) + R"(,"dialects":[)" + joined_json(build.dialects, json_words) +
         R"(],"warnings":)" + json_words(homework::warning_options()) + R"(,"text":)" +
         json_string(program.text()) + "}";
}

}  // namespace

homework::OtherSizes::Trial Runner::trial() const {
  const auto next = sizes_ ? sizes_->next() : std::nullopt;
  homework::OtherSizes::Trial trial = next.value_or(homework::OtherSizes::Trial{first_, true});
  trial.program.data = first_.data;
  return trial;
}

std::string Runner::order() const {
  auto [program, in_full] = trial();
  const bool is_native = row_of(program.language).toolchain == homework::Toolchain::gcc;
  if (caller_for(program)) program.arguments.push_back(std::to_string(size_to_call_with(program)));
  return R"({"language":)" + json_string(name_of(program.language)) + R"(,"input":)" +
         json_string(program.input) + R"(,"arguments":)" + json_words(program.arguments) + R"(,"data":)" +
         json_files(program.data) + R"(,"steps":)" + std::to_string(in_full ? most_steps_in_browser : 1) +
         (is_native ? R"(,"native":)" + native_order(program)
                    : R"(,"request":)" + recorder_request(program)) +
         "}";
}

std::string Runner::activity() const {
  return sizes_ ? "That was right. Trying it with n = " + std::to_string(trial().program.size) + "…" : "";
}

bool Runner::take(const RunReport& report) {
  if (report.events.empty()) return false;
  const homework::Program program = trial().program;
  const auto written = [&](std::string_view events) {
    return write_recording(program, events, report.output, {}, warnings_in(report.messages, "", program));
  };
  std::string recording = written(report.events);
  try {
    homework::read_recording(recording);
  } catch (const InputError&) {
    // A stray pointer can spoil the events. The output still counts, and so does the ending, which comes
    // last.
    const std::size_t last = report.events.rfind('\n', report.events.size() - 2) + 1;
    recording = written("s\n" + report.events.substr(last));
  }
  if (sizes_) {
    sizes_->take(std::move(recording));
  } else {
    sizes_.emplace(std::move(recording));
  }
  return sizes_->next().has_value();
}

}  // namespace queens::pages
