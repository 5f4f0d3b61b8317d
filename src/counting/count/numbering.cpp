#include "count/numbering.hpp"

#include <algorithm>
#include <array>
#include <bit>

#include "board/geometry.hpp"
#include "count/colour_plan.hpp"
#include "queens/count.hpp"

namespace queens::counting {
namespace {

constexpr std::array numberings = {&colours_1, &colours_2, &colours_3, &rows_1, &rows_2};
// Below this size, multiplying the tables of necklaces takes about as long as they save.
constexpr int least_size_for_necklaces = 22;
// A part prepares each batch afresh, which for a shorter count costs more than longer lists save.
constexpr double least_seconds_for_fast_parts = 20'000;

struct Choice {
  const Numbering* numbering = nullptr;
  std::uint32_t megabytes = 0;  ///< 0 if the name leaves them open.

  std::string label() const {
    return std::string(numbering->name) + (megabytes == 0 ? "" : ":" + std::to_string(megabytes));
  }
};

Choice choice_named(std::string_view fingerprint) {
  const std::string_view name = numbering_name(fingerprint);
  for (const Numbering* const numbering : numberings) {
    if (name == numbering->name) return {numbering};
    if (numbering->useful_megabytes == nullptr) continue;
    for (Choice choice{numbering, Numbering::least_megabytes}; choice.megabytes <= Numbering::most_megabytes;
         choice.megabytes *= 2) {
      if (name == choice.label()) return choice;
    }
  }
  return {};
}

std::unique_ptr<Plan> plan_by(Choice choice, const Board& board, std::uint64_t megabytes_at_hand) {
  validate(board);
  if (board.size > max_count_size) {
    throw InputError("the size is " + std::to_string(board.size) + "; counting goes up to " +
                     std::to_string(max_count_size));
  }
  std::vector<std::uint32_t> open = open_columns(board);
  // If the queens cannot be coloured, it is as if no square were open.
  if (!can_be_coloured(open))
    return rows_1.plan(std::string(rows_1.name), {std::vector<std::uint32_t>(board.size)});
  if (const auto useful = choice.numbering->useful_megabytes; useful != nullptr && choice.megabytes == 0) {
    choice.megabytes = static_cast<std::uint32_t>(std::clamp<std::uint64_t>(
        std::bit_floor(megabytes_at_hand), Numbering::least_megabytes, useful(board.size)));
  }
  return choice.numbering->plan(choice.label(), {std::move(open), is_empty(board), choice.megabytes});
}

std::unique_ptr<Plan> faster(std::unique_ptr<Plan> colours, std::unique_ptr<Plan> rows) {
  return rows->seconds() < colours->seconds() ? std::move(rows) : std::move(colours);
}

}  // namespace

std::string_view numbering_name(std::string_view fingerprint) {
  return fingerprint.substr(0, fingerprint.find('/'));
}

const Numbering& numbering_of(std::string_view fingerprint) {
  if (const Numbering* const numbering = choice_named(fingerprint).numbering) return *numbering;
  throw InputError(
      "the numbering must be colours-1, colours-2, colours-3, rows-1 or rows-2; colours-2 and colours-3 may "
      "end in "
      "the megabytes for a thread, which are :128, :256, :512, :1024 or :2048");
}

std::unique_ptr<Plan> make_plan(const Board& board, std::string_view numbering, const Resources& resources) {
  const auto by = [&](Choice choice) {
    return plan_by(choice, board, resources.memory / resources.threads_here >> 20);
  };
  if (const Choice named = choice_named(numbering); named.numbering != nullptr) return by(named);
  if (!is_empty(board)) return faster(by({&colours_2}), by({&rows_2}));
  if (board.size < least_size_for_necklaces) return by({&colours_1});
  std::unique_ptr<Plan> plan = by({&colours_3});
  // Its units are large, and may be too few to keep many threads busy.
  return plan->unit_count() >= 8ULL * resources.threads ? std::move(plan) : by({&colours_1});
}

std::unique_ptr<Plan> make_plan_for_parts(const Board& board, std::string_view numbering) {
  const auto by = [&](Choice choice) {
    return plan_by(choice, board, choice.numbering->megabytes_for_parts);
  };
  if (const Choice named = choice_named(numbering); named.numbering != nullptr) return by(named);
  std::unique_ptr<Plan> first = is_empty(board) ? by({&colours_1}) : faster(by({&colours_1}), by({&rows_1}));
  if (first->seconds() < least_seconds_for_fast_parts) return first;
  return is_empty(board) ? by({&colours_3}) : faster(by({&colours_2}), by({&rows_2}));
}

}  // namespace queens::counting
