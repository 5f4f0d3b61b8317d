// Two sheets of exercises, and the same two with the answers.
#pragma once

#include "pages/document.hpp"

namespace queens::pages {

/// For the lesson's size, and its algorithm if that is a recursive one. The same seed gives the same sheets
/// everywhere. Throws InputError for a size that is not from 4 to 12.
Document worksheet(const lesson::Lesson& lesson, std::uint64_t seed, Labels labels);

}  // namespace queens::pages
