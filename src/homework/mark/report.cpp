#include "mark/report.hpp"

#include <algorithm>

namespace queens::mark {
namespace {

struct FaultName {
  std::string_view id;
  std::string_view description;
};

/// In the order of Fault.
constexpr std::array<FaultName, 17> fault_names{{
    {"", ""},
    {"not-marked", "not marked: for a person to look at"},
    {"unreadable", "cannot be read"},
    {"no-output", "no output"},
    {"no-board", "no board in the output"},
    {"does-not-compile", "does not compile"},
    {"crash", "a crash or an exception"},
    {"endless", "past a limit on time, memory or output"},
    {"wrong-size", "boards of another size"},
    {"all-alike", "the same board every time"},
    {"one-diagonal", "attacks on one kind of diagonal"},
    {"attacks", "other attacks"},
    {"empty-rows", "rows without a queen"},
    {"breaks-problem", "pinned queens or blocked squares ignored"},
    {"repeats", "repeated solutions"},
    {"missing", "missing solutions"},
    {"wrong-total", "a wrong total"},
}};
static_assert(fault_names.size() == static_cast<std::size_t>(Fault::wrong_total) + 1);

/// An apostrophe keeps a spreadsheet from running a formula. Where semicolons separate the fields, one might
/// begin in mid-text, so a sign after a semicolon gets an apostrophe too.
std::string csv_field(std::string_view text) {
  std::string field;
  bool may_start_cell = true;
  for (const char c : text) {
    if (may_start_cell && (c == '=' || c == '+' || c == '-' || c == '@')) field += '\'';
    const bool is_control = static_cast<unsigned char>(c) < ' ';
    field += c == '"' ? "\"\"" : std::string(1, is_control ? ' ' : c);
    may_start_cell = c == ';' || (may_start_cell && (c == ' ' || c == '"' || is_control));
  }
  return field.find_first_of(",;\"") == std::string::npos ? field : '"' + field + '"';
}

}  // namespace

std::string_view id_of(Fault fault) { return fault_names[static_cast<int>(fault)].id; }
std::string_view description_of(Fault fault) { return fault_names[static_cast<int>(fault)].description; }

std::vector<FaultCount> count_faults(std::span<const Submission> submissions) {
  std::vector<FaultCount> counts;
  for (const Submission& submission : submissions) {
    if (submission.mark.passes()) continue;
    auto found = std::ranges::find(counts, submission.mark.fault, &FaultCount::fault);
    if (found == counts.end()) found = counts.insert(found, {submission.mark.fault});
    ++found->submissions;
  }
  std::ranges::sort(counts, [](FaultCount a, FaultCount b) {
    return std::pair(b.submissions, a.fault) < std::pair(a.submissions, b.fault);
  });
  return counts;
}

std::string as_csv(std::span<const Submission> submissions) {
  std::string text =
      "\xEF\xBB\xBF"
      "file,pass,reason,fault\r\n";
  for (const auto& [file, mark] : submissions)
    text += csv_field(file) + (mark.passes() ? ",yes," : ",no,") + csv_field(mark.reason) + "," +
            std::string(id_of(mark.fault)) + "\r\n";
  return text;
}

}  // namespace queens::mark
