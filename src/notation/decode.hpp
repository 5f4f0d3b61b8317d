#pragma once

#include <string>
#include <string_view>

namespace queens::notation {

/// Turns UTF-8, UTF-16, UTF-32 or Windows-1252 into lower-case ASCII with the same lines, ended by \n.
/// Chess pieces, dots, dashes and box drawing become their plain cousins, and any other character becomes
/// "?". Throws InputError if the bytes are not text.
std::string decode(std::string_view bytes);

}  // namespace queens::notation
