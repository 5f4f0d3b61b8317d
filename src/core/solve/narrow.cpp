#include "solve/narrow.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "solve/narrow.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace queens::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

Tightest narrow_lines(const LineState* from, const LineState* keep, LineState* to, std::size_t lines) {
  const hn::CappedTag<LineState, line_block> tag;
  const auto step = hn::Set(tag, static_cast<LineState>(hn::Lanes(tag)));
  // Taking off the bit for `open_line` makes a closed line's key wrap round to a huge one.
  auto offsets = hn::Sub(hn::Iota(tag, 0), hn::Set(tag, 1U << 16));
  auto least = hn::Set(tag, ~0U);
  for (std::size_t i = 0; i < lines; i += hn::Lanes(tag)) {
    const auto state = hn::And(hn::LoadU(tag, from + i), hn::LoadU(tag, keep + i));
    hn::StoreU(state, tag, to + i);
    least = hn::Min(least, hn::Add(hn::ShiftLeft<16>(hn::PopulationCount(state)), offsets));
    offsets = hn::Add(offsets, step);
  }
  return {hn::GetLane(hn::MinOfLanes(tag, least))};
}

}  // namespace queens::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace queens {

HWY_EXPORT(narrow_lines);

Tightest narrow(const LineState* from, const LineState* keep, LineState* to, std::size_t lines) {
  return HWY_DYNAMIC_DISPATCH(narrow_lines)(from, keep, to, lines);
}

}  // namespace queens
#endif
