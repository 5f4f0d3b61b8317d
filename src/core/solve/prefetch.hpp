#pragma once

namespace queens {

/// Starts loading memory that will be needed soon. Ten million queens spend most of their time waiting for
/// it.
inline void prefetch([[maybe_unused]] const void* address) {
#ifdef __GNUC__
  __builtin_prefetch(address);
#endif
}

}  // namespace queens
