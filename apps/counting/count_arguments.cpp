#include "counting/count_arguments.hpp"

#include <algorithm>
#include <cctype>

#include "common/path.hpp"
#include "common/values.hpp"
#include "count/workers.hpp"

namespace queens::app {
namespace {

CountPart parse_part(std::string_view text) {
  const std::size_t slash = text.find('/');
  if (slash == std::string_view::npos) {
    throw InputError("--part must be I/K, as in 2/8 for the second of eight, not " + in_quotes(text));
  }
  const auto count =
      parse_whole_number("K in --part I/K", text.substr(slash + 1), 1, counting::Part::max_count);
  const auto number = parse_whole_number("I in --part I/K", text.substr(0, slash), 1, count);
  return {static_cast<std::uint32_t>(number), static_cast<std::uint32_t>(count)};
}

// A whole number and a unit, as in 512M, 8G or 8GiB. The units are powers of 1024.
std::uint64_t parse_memory(std::string_view text) {
  std::string unit(text.substr(std::min(text.size(), text.find_first_not_of("0123456789"))));
  const std::string_view digits = text.substr(0, text.size() - unit.size());
  std::erase(unit, ' ');
  for (char& letter : unit) letter = static_cast<char>(std::toupper(static_cast<unsigned char>(letter)));
  const std::size_t power = unit.empty() ? std::string_view::npos : std::string_view("MGT").find(unit[0]);
  if (digits.empty() || power == std::string_view::npos ||
      !(unit.size() == 1 || unit.substr(1) == "B" || unit.substr(1) == "IB"))
    throw InputError("--memory must be a whole number and a unit, as in 512M or 8G, not " + in_quotes(text));
  return parse_whole_number("the number in --memory", digits, 1, 9'999'999) << (20 + 10 * power);
}

}  // namespace

Option threads_option(int& target) {
  return number_option("--threads", "K", "Use K threads (default: one for each core)", target, 1,
                       counting::max_threads);
}

Option part_option(std::string help, CountPart& target) {
  return {"--part", "I/K", std::move(help),
          [&target](const std::string& text) { target = parse_part(text); }};
}

Option file_option(const std::string& name, std::string help, std::optional<std::filesystem::path>& target) {
  return {name, "FILE", std::move(help), [name, &target](const std::string& text) {
            if (text.empty() || text == "-")
              throw InputError(name + " needs the name of a file, not " + in_quotes(text));
            target = path_named(text);
          }};
}

Option method_option(std::string help, std::optional<counting::CountMethod>& target) {
  return {.name = "--method",
          .value_name = "METHOD",
          .help = std::move(help),
          .accept =
              [&target](const std::string& name) {
                target = name == "plain" ? counting::CountMethod::plain : counting::CountMethod::fast;
              },
          .choices = {"plain", "fast"}};
}

std::vector<Option> CountArguments::options() {
  std::vector<Option> all = problem.options();
  accept_size_range(all, max_count_size, sizes);
  all.push_back(flag("--unique", "Count rotations and reflections as one", counting.unique));
  all.push_back(threads_option(counting.threads));
  all.push_back({"--memory", "SIZE",
                 "Use at most this much memory, such as 8G (default: 3/4 of the machine's)",
                 [this](const std::string& text) { counting.memory = parse_memory(text); }});
  all.push_back({"--numbering", "NAME", "Cut up the work as colours-1, -2 or -3, or rows-1 or -2 does",
                 [this](const std::string& text) { counting.numbering = text; }});
  all.push_back(
      flag("--estimate", "Time a sample of the work and say how long the count would take", estimate));
  all.push_back(file_option("--save", "Keep finished work in FILE, and resume from it", save));
  all.push_back(part_option("Count only the I-th of K shares of about equal cost, from 1", counting.part));
  all.push_back(time_limit_option(counting.time_limit));
  all.push_back(flag("--json", "Print the answer as JSON", json));
  all.push_back(flag("--csv", "Print the counts of a range of sizes as CSV", csv));
  return all;
}

}  // namespace queens::app
