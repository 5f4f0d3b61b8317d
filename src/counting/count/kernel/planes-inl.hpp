// Bit-slices inner placements. A *layer* is 512 of them. Transposed, it becomes one line for each diagonal,
// with a bit for each placement that leaves that diagonal free. ANDing such lines gives, for each entry of a
// group's dictionary, the placements that it allows, and four of those give the placements that fit an outer
// one. Part of vector_steps.cpp.

namespace queens::counting::HWY_NAMESPACE {

/// More layers at once would share more of the work of decoding an outer placement, but overflow the L1
/// cache.
constexpr std::size_t max_depth = 4;
/// Lines from one layer's dictionary to the next; not a power of two, so that they use different cache sets.
constexpr std::size_t layer_stride = max_dictionary_size + 21;

/// Word w of the layer's i-th line becomes bit i of word w of each plane.
inline void slice(const std::uint64_t* layer, int spare_bit, Line* planes) {
  for (std::size_t i = 0; i < 8; ++i) {
    transpose_eight<8>([&](std::size_t j) HWY_ATTR { return layer + (8 * j + i) * Line::word_count; },
                       planes + i, 8);
  }
  for (int byte = spare_bit / 8; byte < 8; ++byte) {
    Line* const eight = planes + 8 * byte;
    transpose_eight<1>([&](std::size_t j) HWY_ATTR { return eight[j].words.data(); }, eight, 1);
  }
}

/// Fills scratch.allowed for `depth` layers.
template <std::size_t depth>
HWY_NOINLINE void evaluate_dictionary(const Join& join, const Group& group, const std::uint64_t* layers) {
  Line* const planes = join.scratch.planes.data();
  Line* const allowed = join.scratch.allowed.data();
  for (std::size_t layer = 0; layer < depth; ++layer) {
    slice(layers + layer * layer_size, join.spare_bit, planes + 64 * layer);
    // Every real placement leaves the spare bit free, and padding does not.
    allowed[layer * layer_stride] = planes[64 * layer + join.spare_bit];
  }
  Line* out = allowed;
  for (const DictionaryEntry entry : group.dictionary_for(join.skipped)) {
    ++out;
    const Line* const parent = allowed + entry.parent / reference_scale;
    for (std::size_t layer = 0; layer < depth; ++layer) {
      for (std::size_t word = 0; word < Line::word_count; word += hn::Lanes(word_tag)) {
        hn::Store(hn::And(hn::Load(word_tag, &parent[layer * layer_stride].words[word]),
                          hn::Load(word_tag, &planes[64 * layer + entry.bit].words[word])),
                  word_tag, &out[layer * layer_stride].words[word]);
      }
    }
  }
}

/// An outer placement's four lines of allowed inner placements, in each layer.
class Fits {
 public:
  HWY_INLINE Fits(const Line* allowed, const OuterPlacement& placement) {
    for (std::size_t part = 0; part < part_count; ++part) {
      parts_[part] = allowed->bytes() + placement.parts[part] * (sizeof(Line) / reference_scale);
    }
  }

  /// A vector's worth of the inner placements that fit, from lane `first` of the layer.
  template <class Tag>
  HWY_INLINE auto vector(Tag tag, std::size_t layer, std::size_t first) const {
    const auto load = [&](std::size_t part) HWY_ATTR {
      return hn::Load(
          tag, reinterpret_cast<const hn::TFromD<Tag>*>(parts_[part] + layer * layer_stride * sizeof(Line)) +
                   first);
    };
    return hn::And(hn::And(hn::And(load(0), load(1)), load(2)), load(3));
  }

  HWY_INLINE std::uint64_t word(std::size_t layer, std::size_t index) const {
    std::uint64_t fits = ~0ULL;
    for (const std::uint8_t* part : parts_)
      fits &= reinterpret_cast<const Line*>(part)[layer * layer_stride].words[index];
    return fits;
  }

 private:
  std::array<const std::uint8_t*, part_count> parts_;
};

// WebAssembly has an instruction for each of the next two, which Highway 1.0.3 emulates at ten times the
// cost.

template <class Tag, class Mask>
HWY_INLINE std::uint64_t mask_bits([[maybe_unused]] Tag tag, Mask mask) {
#if HWY_TARGET == HWY_WASM
  if constexpr (sizeof(hn::TFromD<Tag>) == 1) return wasm_i8x16_bitmask(mask.raw);
  return sizeof(hn::TFromD<Tag>) == 4 ? wasm_i32x4_bitmask(mask.raw) : wasm_i64x2_bitmask(mask.raw);
#else
  std::uint64_t bits = 0;
  hn::StoreMaskBits(tag, mask, reinterpret_cast<std::uint8_t*>(&bits));
  return bits;
#endif
}

template <class Bytes>
HWY_INLINE Bytes bits_in_each(Bytes bytes) {
#if HWY_TARGET == HWY_WASM
  return {wasm_i8x16_popcnt(bytes.raw)};
#else
  return hn::PopulationCount(bytes);
#endif
}

/// Calls `pass(depth, first_layer)`, with the depth as a constant, for as few passes as cover the layers.
template <class Pass>
HWY_INLINE void for_each_pass(std::size_t layers, const Pass& pass) {
  for (std::size_t done = 0, passes = (layers + max_depth - 1) / max_depth; passes > 0; --passes) {
    const std::size_t depth = (layers - done) / passes;
    switch (depth) {
      case 1: pass(std::integral_constant<std::size_t, 1>(), done); break;
      case 2: pass(std::integral_constant<std::size_t, 2>(), done); break;
      case 3: pass(std::integral_constant<std::size_t, 3>(), done); break;
      default: pass(std::integral_constant<std::size_t, max_depth>(), done);
    }
    done += depth;
  }
}

}  // namespace queens::counting::HWY_NAMESPACE
