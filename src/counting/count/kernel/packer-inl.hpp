// Keeps some lanes of a vector of 32-bit words, and closes up the gaps. Part of vector_steps.cpp.

namespace queens::counting::HWY_NAMESPACE {

constexpr hn::CappedTag<std::uint32_t, 16> half_tag;
using Halves = decltype(hn::Zero(half_tag));

/// In what it returns, the first `count` lanes are the kept ones, or their numbers.
class Packer {
 public:
  using Mask = decltype(hn::FirstN(half_tag, 0));

#if HWY_TARGET <= HWY_AVX3
  HWY_INLINE explicit Packer(Mask kept) : kept_(kept) {}
  HWY_INLINE std::size_t count() const { return hn::CountTrue(half_tag, kept_); }
  HWY_INLINE Halves lanes() const { return pack(hn::Iota(half_tag, 0)); }
  HWY_INLINE Halves pack(Halves words) const { return hn::Compress(words, kept_); }

 private:
  Mask kept_;
#else
  // Highway 1.0.3 emulates Compress at several times this cost.
  HWY_INLINE explicit Packer(Mask kept) : bits_(mask_bits(half_tag, kept)) {
    static constexpr auto set_bits = [] {
      std::array<std::array<std::uint32_t, 8>, 256> table{};
      for (unsigned bits = 0; bits < table.size(); ++bits) {
        for (unsigned rest = bits, index = 0; rest != 0; rest &= rest - 1)
          table[bits][index++] = std::countr_zero(rest);
      }
      return table;
    }();
    lanes_ = hn::LoadU(half_tag, set_bits[bits_].data());
  }
  HWY_INLINE std::size_t count() const { return hwy::PopCount(bits_); }
  HWY_INLINE Halves lanes() const { return lanes_; }
  HWY_INLINE Halves pack(Halves words) const {
    return hn::TableLookupLanes(words, hn::IndicesFromVec(half_tag, lanes_));
  }

 private:
  std::uint64_t bits_;
  Halves lanes_;
#endif
};

/// The same for words of 64 bits. It may write a whole vector, and returns how many words were kept.
template <class Words, class Mask>
HWY_INLINE std::size_t store_packed(Words words, Mask kept, std::uint64_t* to) {
#if HWY_TARGET <= HWY_AVX3
  _mm512_storeu_si512(to, _mm512_maskz_compress_epi64(kept.raw, words.raw));
  return hn::CountTrue(word_tag, kept);
#elif HWY_TARGET == HWY_AVX2
  const Packer packer(hn::MaskFromVec(hn::BitCast(half_tag, hn::VecFromMask(word_tag, kept))));
  hn::StoreU(hn::BitCast(word_tag, packer.pack(hn::BitCast(half_tag, words))), word_tag, to);
  return packer.count() / 2;
#else
  Line all, wanted;
  hn::Store(words, word_tag, all.words.data());
  hn::Store(hn::VecFromMask(word_tag, kept), word_tag, wanted.words.data());
  std::size_t count = 0;
  for (std::size_t word = 0; word < hn::Lanes(word_tag); count += wanted.words[word++] & 1)
    to[count] = all.words[word];
  return count;
#endif
}

}  // namespace queens::counting::HWY_NAMESPACE
