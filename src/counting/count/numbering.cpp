#include "count/numbering.hpp"

#include <algorithm>
#include <array>
#include <bit>

#include "board/geometry.hpp"
#include "count/colour_plan.hpp"
#include "count/row_plan.hpp"
#include "count/tile_sizes.hpp"
#include "queens/count.hpp"

namespace queens::counting {
namespace {

constexpr std::array<std::string_view, 4> names = {"colours-1", "colours-2", "rows-1", "rows-2"};
// Below this size, multiplying the tables of necklaces takes about as long as they save.
constexpr int least_size_for_colours_2 = 22;
constexpr Resources resources_of_a_part{.memory = 1024 << 20};

// The number in "colours-2:512"; 0 for any other name.
std::uint32_t megabytes_in(std::string_view name) {
  for (std::uint32_t megabytes = least_megabytes; megabytes <= most_megabytes; megabytes *= 2) {
    if (name == "colours-2:" + std::to_string(megabytes)) return megabytes;
  }
  return 0;
}

std::uint32_t megabytes_for(const Resources& resources, int size) {
  const std::uint64_t each = std::bit_floor(resources.memory / resources.threads_here >> 20);
  return static_cast<std::uint32_t>(std::clamp<std::uint64_t>(each, least_megabytes, useful_megabytes(size)));
}

// Nothing if the name is unknown. If the queens cannot be coloured, it is as if no square were open.
std::unique_ptr<Plan> named_plan(const Board& board, std::string_view name, const Resources& resources) {
  validate(board);
  if (board.size > max_count_size) {
    throw InputError("the size is " + std::to_string(board.size) + "; counting goes up to " +
                     std::to_string(max_count_size));
  }
  const std::vector<std::uint32_t> open = open_columns(board);
  const std::uint32_t megabytes =
      name == "colours-2" ? megabytes_for(resources, board.size) : megabytes_in(name);
  if (!can_be_coloured(open))
    return make_row_plan(std::vector<std::uint32_t>(board.size), RowNumbering::first);
  if (name == "rows-1") return make_row_plan(open, RowNumbering::first);
  if (name == "rows-2") return make_row_plan(open, RowNumbering::second);
  if (name == "colours-1" || megabytes != 0)
    return std::make_unique<ColourPlan>(open, is_empty(board), megabytes);
  return nullptr;
}

std::unique_ptr<Plan> faster(std::unique_ptr<Plan> colours, std::unique_ptr<Plan> rows) {
  return rows->seconds() < colours->seconds() ? std::move(rows) : std::move(colours);
}

}  // namespace

std::string_view numbering_name(std::string_view fingerprint) {
  return fingerprint.substr(0, fingerprint.find('/'));
}

void require_numbering(std::string_view numbering) {
  const std::string_view name = numbering_name(numbering);
  if (std::ranges::find(names, name) != names.end() || megabytes_in(name) != 0) return;
  throw InputError(
      "the numbering must be colours-1, colours-2, rows-1 or rows-2; colours-2 may end in the megabytes "
      "for a thread, which are :128, :256, :512, :1024 or :2048");
}

std::unique_ptr<Plan> make_plan(const Board& board, std::string_view numbering, const Resources& resources) {
  const auto named = [&](std::string_view name) { return named_plan(board, name, resources); };
  if (std::unique_ptr<Plan> plan = named(numbering_name(numbering))) return plan;
  if (!is_empty(board)) return faster(named("colours-2"), named("rows-2"));
  if (board.size < least_size_for_colours_2) return named("colours-1");
  std::unique_ptr<Plan> plan = named("colours-2");
  // Its units are large, and may be too few to keep many threads busy.
  return plan->unit_count() >= 8ULL * resources.threads ? std::move(plan) : named("colours-1");
}

std::unique_ptr<Plan> make_plan_for_parts(const Board& board, std::string_view numbering) {
  const auto named = [&](std::string_view name) { return named_plan(board, name, resources_of_a_part); };
  if (std::unique_ptr<Plan> plan = named(numbering_name(numbering))) return plan;
  return is_empty(board) ? named("colours-1") : faster(named("colours-1"), named("rows-1"));
}

}  // namespace queens::counting
