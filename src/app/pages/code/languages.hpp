// What the editor knows of each language: its title, its starter program, and how to tell it from a text.
#pragma once

#include <optional>

#include "pages/workspace/work.hpp"

namespace queens::pages {

std::string title_of(homework::Language language);

SavedProgram starter_for(homework::Language language);
bool is_starter(const SavedProgram& program);

/// Nothing if the text does not look like a program.
std::optional<homework::Language> language_in(std::string_view text);

/// Whether a program in one may well be a program in the other.
bool are_kin(homework::Language first, homework::Language second);

/// The file's name with that language's suffix. Java's is named after its public class.
std::string renamed_for(homework::Language language, const std::string& name, std::string_view source);

}  // namespace queens::pages
