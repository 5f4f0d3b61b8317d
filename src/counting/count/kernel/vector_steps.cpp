// Highway includes this file once for each instruction set, and so each of the -inl headers too.
#include "count/kernel/vector_steps.hpp"

#include <bit>
#include <stdexcept>
#include <utility>

#include "count/plan.hpp"
#include "count/row_search.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "count/kernel/vector_steps.cpp"
#include <hwy/cache_control.h>
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace queens::counting::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

// The kernel works on 64-byte lines, in as many steps as this instruction set needs.
constexpr hn::CappedTag<std::uint8_t, sizeof(Line)> byte_tag;
constexpr hn::CappedTag<std::uint64_t, Line::word_count> word_tag;
static_assert(std::endian::native == std::endian::little, "a line is read both as bytes and as words");

const char* target_name() { return hwy::TargetName(HWY_TARGET); }

}  // namespace queens::counting::HWY_NAMESPACE

// Each builds on those above it.
// clang-format off
#include "count/kernel/transpose-inl.hpp"
#include "count/kernel/planes-inl.hpp"
#include "count/kernel/packer-inl.hpp"
#include "count/kernel/sieve-inl.hpp"
#include "count/kernel/dense_join-inl.hpp"
#include "count/kernel/sparse_join-inl.hpp"
#include "count/kernel/join-inl.hpp"
#include "count/kernel/halves_join-inl.hpp"
#include "count/kernel/product-inl.hpp"
#include "count/kernel/shape_product-inl.hpp"
#include "count/kernel/row_search-inl.hpp"
// clang-format on
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace queens::counting {

HWY_EXPORT(join_lists);
HWY_EXPORT(join_halves);
HWY_EXPORT(multiply);
HWY_EXPORT(unpack_strips);
HWY_EXPORT(sum_over_cuts);
HWY_EXPORT(search_in_vectors);
HWY_EXPORT(target_name);

void run_join(const Join& join) { HWY_DYNAMIC_DISPATCH(join_lists)(join); }

std::uint64_t sum_over_fits(const FreeQuarter& quarter, Diagonals taken, int queens, const CellValues& cells,
                            HalvesScratch& scratch) {
  return HWY_DYNAMIC_DISPATCH(join_halves)(quarter, taken, queens, cells, scratch);
}

BigCount multiply_tables(const ColourUnit& unit, const FilledTable& black, const FilledTable& white) {
  return HWY_DYNAMIC_DISPATCH(multiply)(unit, black, white);
}

void add_strips(const Table& table, std::span<const Strip> strips, std::span<const std::uint32_t> places,
                std::uint32_t* counts) {
  HWY_DYNAMIC_DISPATCH(unpack_strips)(table, strips, places, counts);
}

BigCount multiply_shapes(std::span<const Cut> rows, std::span<const Cut> columns, ShapeMatrix black,
                         ShapeMatrix white, std::vector<std::uint32_t>& scratch) {
  return HWY_DYNAMIC_DISPATCH(sum_over_cuts)(rows, columns, black, white, scratch);
}

std::uint64_t search_rows(std::span<const OpenRow> rows, const std::stop_token& stop) {
  return HWY_DYNAMIC_DISPATCH(search_in_vectors)(rows, stop);
}

std::string instruction_set() { return HWY_DYNAMIC_DISPATCH(target_name)(); }

namespace {

// A build for one instruction set needs nothing from Highway's compiled library.
#ifdef HWY_COMPILE_ONLY_STATIC
std::vector<std::int64_t> usable_targets() { return {HWY_STATIC_TARGET}; }
void restrict_to(std::int64_t /*target*/) {}
#else
// Asked once, because a forced target hides the others.
std::vector<std::int64_t> usable_targets() {
  static const auto targets = hwy::SupportedAndGeneratedTargets();
  return {targets.begin(), targets.end()};
}
void restrict_to(std::int64_t target) { hwy::SetSupportedTargetsForTest(target); }
#endif

}  // namespace

std::vector<std::string> instruction_sets() {
  std::vector<std::string> names;
  for (const std::int64_t target : usable_targets()) names.emplace_back(hwy::TargetName(target));
  return names;
}

void force_instruction_set(const std::string& name) {
  for (const std::int64_t target : usable_targets()) {
    if (name == hwy::TargetName(target)) return restrict_to(target);
  }
  std::string usable;
  for (const std::string& other : instruction_sets()) usable += " " + other;
  throw InputError("the instruction set " + name + " is not one of:" + usable);
}

}  // namespace queens::counting
#endif
