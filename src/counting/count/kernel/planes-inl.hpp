// Bit-slices inner placements. A *layer* is 512 of them. Transposed, it becomes one line for each diagonal,
// with a bit for each placement that uses that diagonal. Such lines give, for each entry of a
// group's dictionary, the placements that it allows, and four of those give the placements that fit an outer
// one. Part of vector_steps.cpp.

namespace queens::counting::HWY_NAMESPACE {

/// Lines from one layer's dictionary to the next; not a power of two, so that they use different cache sets.
constexpr std::size_t layer_stride = max_dictionary_size + 21;

/// Word w of the layer's i-th line becomes bit i of word w of each plane, for the lowest
/// `bytes` × 8 planes.
template <int bytes = 8>
void slice(const std::uint64_t* layer, Line* planes) {
  for (std::size_t i = 0; i < 8; ++i) {
    transpose_eight<8>([&](std::size_t j) HWY_ATTR { return layer + (8 * j + i) * Line::word_count; },
                       planes + i, 8);
  }
  for (int byte = 0; byte < bytes; ++byte) {
    Line* const eight = planes + 8 * byte;
    transpose_eight<1>([&](std::size_t j) HWY_ATTR { return eight[j].words.data(); }, eight, 1);
  }
}

/// The bits that the first `count` words of a layer have once they are sliced.
inline Line first_bits(std::size_t count) {
  Line line;
  for (std::size_t word = 0; word < Line::word_count; ++word) {
    const std::size_t bits = (count + Line::word_count - 1 - word) / Line::word_count;
    line.words[word] = bits >= 64 ? ~0ULL : (1ULL << bits) - 1;
  }
  return line;
}

/// Fills scratch.allowed for `depth` layers. `present` says which of their bits are survivors.
template <std::size_t depth>
HWY_NOINLINE void evaluate_dictionary(const Join& join, const Group& group, const std::uint64_t* layers,
                                      const Line* present) {
  if (join.scratch.planes.size() < 64 * depth) {
    join.scratch.planes.resize(64 * depth);
    join.scratch.allowed.resize(layer_stride * depth);
  }
  Line* const planes = join.scratch.planes.data();
  Line* const allowed = join.scratch.allowed.data();
  for (std::size_t layer = 0; layer < depth; ++layer) {
    slice(layers + layer * layer_size, planes + 64 * layer);
    allowed[layer * layer_stride] = present[layer];
  }
  Line* out = allowed;
  for (const DictionaryEntry entry : group.dictionary_for(join.skipped)) {
    ++out;
    const Line* const parent = allowed + entry.parent / reference_scale;
    for (std::size_t layer = 0; layer < depth; ++layer) {
      for (std::size_t word = 0; word < Line::word_count; word += hn::Lanes(word_tag)) {
        hn::Store(hn::AndNot(hn::Load(word_tag, &planes[64 * layer + entry.bit].words[word]),
                             hn::Load(word_tag, &parent[layer * layer_stride].words[word])),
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

/// Calls `pass` with the depth as a constant.
template <std::size_t most, class Pass>
HWY_INLINE void with_depth(std::size_t depth, const Pass& pass) {
  if constexpr (most > 1) {
    if (depth < most) return with_depth<most - 1>(depth, pass);
  }
  pass(std::integral_constant<std::size_t, most>());
}

}  // namespace queens::counting::HWY_NAMESPACE
