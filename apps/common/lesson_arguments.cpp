#include "common/lesson_arguments.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <limits>

#include "common/output.hpp"
#include "common/path.hpp"
#include "common/values.hpp"
#include "recording/recording.hpp"

namespace queens::app {
namespace {

constexpr std::uint64_t largest = std::numeric_limits<std::uint64_t>::max();

Option choice(std::string name, std::string help, std::string& target, std::vector<std::string> choices) {
  return {std::move(name), "NAME",
          std::move(help), [&target](const std::string& text) { target = text; },
          false,           std::move(choices)};
}

std::optional<lesson::Course> saved_lesson(const std::string& path) {
  std::error_code ignored;
  if (!std::filesystem::is_regular_file(path_named(path), ignored)) return std::nullopt;
  std::ifstream file(path_named(path), std::ios::binary);
  std::string text(lesson::max_lesson_bytes + 1, '\0');
  file.read(text.data(), std::ssize(text));
  text.resize(file.gcount());
  if (!lesson::is_lesson(text)) return std::nullopt;
  try {
    lesson::Course course = lesson::read_lesson(text);
    if (const std::string unused = lesson::unused_fields(text); !unused.empty()) remark(on_one_line(unused));
    return course;
  } catch (const InputError& error) {
    throw InputError(in_quotes(path) + ": " + error.what());
  }
}

}  // namespace

std::vector<Option> LessonArguments::options() {
  std::vector<Option> options = problem_.options();
  for (Option& option : options) {
    const bool positional = !option.name.starts_with('-');
    if (positional) option.help += "; or a saved lesson";
    option.accept = [this, positional, accept = option.accept](const std::string& text) {
      accept(text);
      if (positional) source_ = text;
      changes_board_ = changes_board_ || !positional;
    };
  }
  options.push_back({"--algorithm", "NAME", "How to search (default backtrack)",
                     [this](const std::string& name) { algorithms_.push_back(name); }, false,
                     lesson::algorithm_names()});
  options.push_back(flag("--all", "Go on past the first solution, to find them all", all_));
  options.push_back(number_option("--seed", "S", "For the random choices of a local search (default 1)",
                                  seed_, 0, largest));
  for (const lesson::Algorithm* algorithm : lesson::algorithms()) {
    for (const lesson::Setting& setting : algorithm->settings) {
      const std::string name(setting.name);
      options.push_back({"--" + name, "K",
                         fmt::format("{} ({}; default {})", setting.help, algorithm->name, setting.usual),
                         [this, name, setting](const std::string& text) {
                           store_number(settings_[name],
                                        parse_whole_number("--" + name, text, setting.least, setting.most));
                         }});
    }
  }
  options.push_back({"--labels",
                     "KIND",
                     "Number rows and columns from 0 or 1, or use chess names",
                     [this](const std::string& text) { labels = parse_labels(text); },
                     false,
                     {"0", "1", "chess"}});
  return options;
}

std::vector<Option> LessonArguments::window_options() {
  std::vector<Option> all = options();
  all.push_back(
      choice("--compare", "Run a second algorithm beside the first", rival_, lesson::algorithm_names()));
  all.push_back({"--step", "K", "Start at this step, or at the 'end'", [this](const std::string& text) {
                   step_ = text == "end" ? largest : parse_whole_number("--step", text, 0, largest);
                 }});
  all.push_back(choice("--page", "The page to open (default learn)", page_, {"learn", "play", "browse"}));
  all.push_back(choice("--theme", "The colours to use", theme, {"system", "light", "dark"}));
  return all;
}

lesson::Course LessonArguments::course() const {
  const auto saved = saved_lesson(source_);
  if (saved && changes_board_) {
    throw InputError(in_quotes(source_) +
                     " is a lesson and has its own board; leave out the options that change it");
  }
  lesson::Course course = saved ? *saved : lesson::Course{{problem_.board(lesson::max_size)}};
  lesson::Lesson& result = course.stops.empty() ? course.lesson : course.stops[course.stop].lesson;
  if (const auto name = std::ranges::find(lesson::page_names, page_); name != lesson::page_names.end()) {
    result.page = static_cast<lesson::PageName>(name - lesson::page_names.begin());
  }
  if (!algorithms_.empty()) result.algorithm = algorithms_.front();
  for (const lesson::Setting& setting : lesson::all_settings()) {
    if (settings_.contains(setting.name)) setting.set(result.tuning, setting.in(settings_));
  }
  if (!rival_.empty()) result.rival = rival_;
  if (all_) result.goal = lesson::Goal::all_solutions;
  result.seed = seed_.value_or(result.seed);
  result.step = step_.value_or(result.step);
  return course;
}

void LessonArguments::check_settings(const std::vector<std::string>& used) const {
  for (const lesson::Algorithm* algorithm : lesson::algorithms()) {
    if (std::ranges::find(used, algorithm->name) != used.end()) continue;
    for (const auto& [name, value] : settings_) {
      if (algorithm->takes(name))
        throw InputError(fmt::format("--{} goes with --algorithm {}", name, algorithm->name));
    }
  }
}

lesson::Lesson LessonArguments::lesson() const {
  const lesson::Course whole = course();
  return whole.stops.empty() ? whole.lesson : whole.stops[whole.stop].lesson;
}

std::optional<std::string> saved_recording(const std::string& file) {
  // A pipe could not be read again.
  std::error_code unknown;
  if (!std::filesystem::is_regular_file(path_named(file), unknown)) return std::nullopt;
  std::ifstream stream(path_named(file), std::ios::binary);
  std::string text;
  std::string block(1 << 16, '\0');
  while (stream && text.size() <= homework::max_recording_bytes) {
    stream.read(block.data(), std::ssize(block));
    text.append(block, 0, stream.gcount());
    if (!homework::is_recording(text)) return std::nullopt;
  }
  return text.empty() ? std::nullopt : std::optional(std::move(text));
}

void require_display() {
#if !defined(_WIN32) && !defined(__APPLE__)
  for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"}) {
    const char* value = std::getenv(name);
    if (value != nullptr && *value != '\0') return;
  }
  throw std::runtime_error(
      "there is no display to open a window on; `queens trace` shows the search in the terminal");
#endif
}

}  // namespace queens::app
