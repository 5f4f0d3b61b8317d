#include "notation/records.hpp"

#include <nlohmann/json.hpp>
#include <utility>

#include "notation/decode.hpp"
#include "notation/limits.hpp"
#include "notation/text.hpp"

namespace queens::notation {
namespace {

using Boards = std::vector<std::pair<Board, Spelling>>;

void read_source(Source& source, const ReadOptions& options, const Reception& reception,
                 const std::function<void(Board, Spelling)>& on_board, std::vector<std::string>& remarks) {
  Boards last;
  int last_line = 0;
  std::optional<LineError> last_error;
  int last_error_line = 0;
  Purpose purpose{.judges = reception.judges};
  if (reception.last_only) {
    purpose.on_refusal = [&](Lines lines, const LineError& error) {
      if (lines.last >= last_error_line) last_error = error, last_error_line = lines.last;
    };
  }
  Reader reader(
      options,
      [&](Board board) {
        if (!reception.last_only) return on_board(std::move(board), reader.spelling());
        last = {{std::move(board), reader.spelling()}};
        last_line = reader.lines.first;
      },
      purpose);
  try {
    reader.read(source);
  } catch (const NoBoard&) {
    if (!last_error) throw;
  }
  if (last_error && last_error_line >= last_line) throw LineError(*last_error);
  for (auto& [board, spelling] : last) on_board(std::move(board), spelling);
  for (const std::string& remark : reader.remarks()) {
    if (remarks.size() < most_remarks && std::ranges::count(remarks, remark) == 0) remarks.push_back(remark);
  }
}

/// Within a record, "line 1" would mislead.
std::string without_line(std::string_view error) {
  if (!consume(error, "line ")) return std::string(error);
  take_while(error, is_digit);
  return "it" + std::string(error);
}

}  // namespace

std::vector<std::string> read_text(std::istream& input, const ReadOptions& options,
                                   const Reception& reception) {
  std::vector<std::string> remarks;
  Source source(input);
  bool has_records = false;
  for (int line = 1; reception.on_bad_record; line = source.lines_taken() + 1) {
    const std::optional<std::string> text = source.take_record();
    if (!text) break;
    const bool is_object = text->starts_with('{') && nlohmann::json::accept(*text);
    const Record record{line, is_object ? *text : nlohmann::json(*text).dump()};
    Boards boards;
    try {
      Source one(*text);
      read_source(
          one, options, reception,
          [&](Board board, Spelling spelling) { boards.emplace_back(std::move(board), spelling); }, remarks);
    } catch (const InputError& error) {
      // MiniZinc's stream has records of other types among its solutions.
      const auto type = is_object ? nlohmann::json::parse(*text).value("type", nlohmann::json()) : nullptr;
      if (type == "status" || type == "statistics" || type == "comment") continue;
      reception.on_bad_record(record, without_line(error.what()));
    }
    has_records = true;
    for (auto& [board, spelling] : boards) reception.on_board(std::move(board), spelling, &record);
  }
  try {
    const auto on_board = [&](Board board, Spelling spelling) {
      reception.on_board(std::move(board), spelling, nullptr);
    };
    read_source(source, options, reception, on_board, remarks);
  } catch (const NoBoard&) {
    if (!has_records) throw;
  }
  return remarks;
}

}  // namespace queens::notation
