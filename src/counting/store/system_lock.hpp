// A lock on a saved count that goes when its process dies, and that SQLite's own locks do not disturb. Each
// kind of system has its own file in locks/, which the build chooses.
#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>

namespace queens::store {

/// On the page that SQLite keeps for locks, past the 512 bytes that it uses.
inline constexpr std::int32_t writers_byte = (1 << 30) + 1000;

/// Holds the lock until it is destroyed.
using SystemLock = std::shared_ptr<void>;

/// Null if another has it. The file must exist. Throws std::system_error if it cannot be locked at all.
SystemLock try_lock(const std::filesystem::path& path);

/// Whether some process holds the lock now. Nothing if the system cannot tell. Asking may hold the lock for
/// an instant.
std::optional<bool> has_writer(const std::filesystem::path& path);

}  // namespace queens::store
