#include "lesson/algorithm.hpp"

#include <algorithm>

namespace queens::lesson {

#define QUEENS_ALGORITHM(name)     \
  namespace name##_algorithm {     \
    const Algorithm& definition(); \
  }
#include "algorithms.inc"
#undef QUEENS_ALGORITHM

const std::vector<const Algorithm*>& algorithms() {
  static const auto all = [] {
#define QUEENS_ALGORITHM(name) &name##_algorithm::definition(),
    std::vector<const Algorithm*> found = {
#include "algorithms.inc"  // NOLINT(readability-duplicate-include)
    };
#undef QUEENS_ALGORITHM
    std::ranges::sort(found, {}, &Algorithm::position);
    return found;
  }();
  return all;
}

std::vector<std::string> algorithm_names() {
  std::vector<std::string> names;
  for (const Algorithm* algorithm : algorithms()) names.emplace_back(algorithm->name);
  return names;
}

std::vector<std::string> local_search_names() {
  std::vector<std::string> names = algorithm_names();
  std::erase_if(names, [](const std::string& name) { return !find_algorithm(name).is_local(); });
  return names;
}

bool Algorithm::takes(std::string_view setting) const {
  return std::ranges::find(settings, setting, &Setting::name) != settings.end();
}

const std::vector<Setting>& all_settings() {
  static const auto all = [] {
    std::vector<Setting> found;
    for (const Algorithm* algorithm : algorithms())
      found.insert(found.end(), algorithm->settings.begin(), algorithm->settings.end());
    return found;
  }();
  return all;
}

const Algorithm& find_algorithm(std::string_view name) {
  std::string known;
  for (const Algorithm* algorithm : algorithms()) {
    if (algorithm->name == name) return *algorithm;
    known += (known.empty() ? "" : ", ") + std::string(algorithm->name);
  }
  throw InputError("the algorithm must be one of " + known);
}

}  // namespace queens::lesson
