// The languages that can be recorded. Each is one row.
#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <string>
#include <string_view>

#include "notation/text.hpp"

namespace queens::homework {

enum class Language { python, c, cpp, java, javascript };

/// How it is built and recorded; see toolchain/toolchains.cpp.
enum class Toolchain { python, gcc, jdk, node };

struct LanguageRow {
  Language language;
  std::string_view name;      ///< In a recording.
  std::string_view suffixes;  ///< With spaces between them. The first is the usual one.
  Toolchain toolchain;
  std::string_view tool, package;
  bool has_unset_memory = false;  ///< A new array may hold anything.
};

/// In the order of Language.
inline constexpr std::array<LanguageRow, 5> languages{{
    {Language::python, "python", ".py .ipynb", Toolchain::python, "python3", "python3"},
    {Language::c, "c", ".c", Toolchain::gcc, "gcc", "gcc", true},
    {Language::cpp, "cpp", ".cpp .cc .cxx .c++ .C", Toolchain::gcc, "g++", "g++", true},
    {Language::java, "java", ".java", Toolchain::jdk, "javac", "default-jdk-headless"},
    {Language::javascript, "javascript", ".js .mjs .cjs", Toolchain::node, "node", "nodejs"},
}};

/// For a message.
inline std::string known_languages() { return "Python, C, C++, Java or JavaScript"; }

constexpr const LanguageRow& row_of(Language language) {
  return languages.at(static_cast<std::size_t>(language));
}
constexpr std::string_view name_of(Language language) { return row_of(language).name; }

/// By the name's suffix as it stands, or else in lower case.
inline std::optional<Language> language_of(std::string_view file) {
  const std::string written(file.substr(std::min(file.size(), file.rfind('.'))));
  std::string lowered = written;
  std::ranges::transform(written, lowered.begin(), notation::to_lower);
  for (const std::string& suffix : {written, lowered}) {
    for (const LanguageRow& row : languages) {
      for (std::string_view rest = row.suffixes; !rest.empty();) {
        if (notation::take_word(rest, " ") == suffix) return row.language;
      }
    }
  }
  return std::nullopt;
}

}  // namespace queens::homework
