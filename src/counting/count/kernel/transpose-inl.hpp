// Transposes 8 × 8 matrices of bits or of bytes, one in each word of eight lines, by swapping ever smaller
// blocks across the diagonal. Part of vector_steps.cpp.

namespace queens::counting::HWY_NAMESPACE {

// Exchanges the upper `width` bits of every pair of fields in `a` with the lower ones in `b`.
template <int width, class Words>
HWY_INLINE void swap_fields(Words& a, Words& b) {
  const Words lower = hn::Set(word_tag, ~0ULL / ((1ULL << width) + 1));
  const Words new_a = hn::Or(hn::And(lower, a), hn::AndNot(lower, hn::ShiftLeft<width>(b)));
  b = hn::Or(hn::And(lower, hn::ShiftRight<width>(a)), hn::AndNot(lower, b));
  a = new_a;
}

/// Field j of row i becomes field i of row j, for fields of `width` bits. `row(i)` gives a row's words; the
/// results go `stride` lines apart, and may overwrite the rows.
template <int width, class Row>
HWY_INLINE void transpose_eight(const Row& row, Line* out, std::size_t stride) {
  for (std::size_t word = 0; word < Line::word_count; word += hn::Lanes(word_tag)) {
    // The constructor of a std::array would not be compiled for this instruction set.
    decltype(hn::Zero(word_tag)) rows[8];  // NOLINT(modernize-avoid-c-arrays)
    for (std::size_t i = 0; i < 8; ++i) rows[i] = hn::LoadU(word_tag, row(i) + word);
    for (const int i : {0, 1, 2, 3}) swap_fields<4 * width>(rows[i], rows[i + 4]);
    for (const int i : {0, 1, 4, 5}) swap_fields<2 * width>(rows[i], rows[i + 2]);
    for (const int i : {0, 2, 4, 6}) swap_fields<width>(rows[i], rows[i + 1]);
    for (std::size_t i = 0; i < 8; ++i) hn::Store(rows[i], word_tag, &out[i * stride].words[word]);
  }
}

}  // namespace queens::counting::HWY_NAMESPACE
