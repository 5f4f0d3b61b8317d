#include <fmt/format.h>

#include <memory>

#include "audit/batch_table.hpp"
#include "common/output.hpp"
#include "common/output_file.hpp"
#include "common/path.hpp"
#include "common/values.hpp"
#include "common/working.hpp"
#include "counting/count_arguments.hpp"
#include "counting/count_words.hpp"
#include "counting/report.hpp"
#include "counting/verbs.hpp"
#include "store/errors.hpp"

namespace queens::app {
namespace {

struct ReportArguments {
  std::filesystem::path file;
  std::optional<std::filesystem::path> table;
  bool force = false;
  ReportOptions options;
};

/// Returns the table's hash.
std::string save_table(store::CountFile& file, const ReportArguments& arguments) {
  std::string table;
  std::string hash = audit::write_batch_table(file, [&](std::string_view piece) { table += piece; });
  write_output_file(*arguments.table, table, {arguments.force, {arguments.file}});
  return hash;
}

ExitStatus run_report(const ReportArguments& arguments) {
  if (arguments.file.empty()) throw InputError("a file is needed, as in 'queens runs report 24.db'");
  const Working working("Writing the report");
  store::CountFile file(arguments.file, store::CountFile::Access::read);
  // The file is read more than once, and the total must be that of the table.
  if (store::has_writer(arguments.file) == true) {
    throw store::FileBusy(fmt::format(
        "'{}' is being written; wait, or report on a copy that 'queens runs merge' makes", file.name()));
  }
  const std::optional<std::string> saved_hash =
      arguments.table ? std::optional(save_table(file, arguments)) : std::nullopt;
  const bool is_sound = print_report(file, arguments.options);
  print("## The batches\n\n");
  if (saved_hash) {
    print_line(fmt::format("The table's SHA-256 is {}, as this shows:\n\n    sha256sum {}", *saved_hash,
                           shell_word(arguments.table->filename().string())));
  } else {
    print("```csv\n");
    const std::string hash = audit::write_batch_table(file, print);
    print_line(
        fmt::format("```\n\nThe table's SHA-256 is {}, as this shows:\n\n    grep -E '^(batch|[0-9]+),' "
                    "REPORT | sha256sum",
                    hash));
  }
  return is_sound ? ExitStatus::yes : ExitStatus::no;
}

}  // namespace

Command report_command() {
  auto arguments = std::make_shared<ReportArguments>();
  return {
      .name = "report",
      .summary = "Print what one would publish about a saved count, as Markdown",
      .options = {{"FILE", "FILE", "A file that 'count --save' made",
                   [arguments](const std::string& name) { arguments->file = path_named(name); }},
                  file_option("--table",
                              "Write the table of batches to FILE as CSV, and leave it out of the report",
                              arguments->table),
                  force_option(arguments->force),
                  flag("--half-turn",
                       "Make the whole symmetry check above n = 22 too, which takes minutes to days",
                       arguments->options.checks_half_turn),
                  threads_option(arguments->options.threads)},
      .examples = {{"queens runs report 24.db --table 24.csv > 24.md", "the total, and why to believe it"}},
      .run = [arguments] { return run_report(*arguments); }};
}

}  // namespace queens::app
