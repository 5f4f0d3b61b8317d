#include "common/count_arguments.hpp"

#include "common/values.hpp"
#include "count/workers.hpp"

namespace queens::app {
namespace {

store::Part parse_part(std::string_view text) {
  const std::size_t slash = text.find('/');
  if (slash == std::string_view::npos) {
    throw InputError("--part must be I/K, as in 2/8 for the second of eight, not " + in_quotes(text));
  }
  const auto count = parse_whole_number("K in --part I/K", text.substr(slash + 1), 1, store::Part::max_count);
  const auto number = parse_whole_number("I in --part I/K", text.substr(0, slash), 1, count);
  return {static_cast<std::uint32_t>(number), static_cast<std::uint32_t>(count)};
}

}  // namespace

std::vector<Option> CountArguments::options() {
  std::vector<Option> all = problem.options();
  all.push_back(flag("--unique", "Count rotations and reflections as one", unique));
  all.push_back(number_option("--threads", "K", "Use K threads (default: one for each core)", threads, 1,
                              counting::max_threads));
  all.push_back(
      flag("--estimate", "Time a sample of the work and say how long the count would take", estimate));
  all.push_back(
      {"--save", "FILE", "Keep finished work in FILE, and resume from it", [this](const std::string& name) {
         if (name.empty() || name == "-")
           throw InputError("--save needs the name of a file, not " + in_quotes(name));
         save = name;
       }});
  all.push_back({"--part", "I/K", "Count only the I-th of K shares of about equal cost, from 1",
                 [this](const std::string& text) { part = parse_part(text); }});
  all.push_back(flag("--json", "Print the answer as JSON", json));
  return all;
}

}  // namespace queens::app
