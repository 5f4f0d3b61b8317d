#include "recording/source/needs.hpp"

#include <algorithm>

namespace queens::homework {
namespace {

using notation::is_among;

/// Resolves "." and "..".
std::string joined_path(std::string_view folder, std::string_view rest) {
  std::string path(folder);
  while (!rest.empty()) {
    const std::string_view part = notation::take_word(rest, "/\\");
    if (part == ".." && !path.empty()) path = folder_of(std::string_view(path).substr(0, path.size() - 1));
    if (part != ".." && part != "." && !part.empty()) path.append(part).append("/");
  }
  return path.substr(0, path.size() - 1);
}

class Needs {
 public:
  Needs(const std::vector<Source>& sources, std::size_t start)
      : sources_(sources), language_(sources[start].language), found_{start} {
    for (const Source& source : sources) {
      const bool is_kin = row_of(source.language).toolchain == row_of(language_).toolchain;
      names_.emplace_back(is_kin ? std::string_view(source.file->name) : "");
    }
  }

  std::vector<std::size_t> find() {
    for (std::size_t next = 0; next < found_.size(); ++next) {
      const Source& source = sources_[found_[next]];
      if (language_ == Language::java) {
        add_classes(source);
        continue;
      }
      for (const std::string& name : source.outline.imports) add_import(source.file->name, name);
      if (next + 1 == found_.size() && row_of(language_).toolchain == Toolchain::gcc) add_a_unit();
    }
    return found_;
  }

 private:
  bool has(std::size_t index) const { return std::ranges::count(found_, index) > 0; }

  bool add(std::optional<std::size_t> index) {
    if (index && !has(*index)) found_.push_back(*index);
    return index.has_value();
  }

  template <class Test>
  bool any_found(Test test) const {
    return std::ranges::any_of(found_, [&](std::size_t index) { return test(sources_[index]); });
  }

  void add_import(std::string_view from, std::string_view name) {
    if (language_ == Language::python) return add_module(from, name);
    if (language_ == Language::javascript && !name.starts_with('.')) return;
    for (const char* ending : {"", ".js", ".mjs", ".cjs", "/index.js"}) {
      if (add(find_file(names_, from, std::string(name) + ending))) return;
    }
  }

  /// "pkg.board" needs pkg/__init__.py too. Python looks beside the program, and we also look further up.
  void add_module(std::string_view from, std::string_view name) {
    const std::size_t dots = notation::take_while(name, [](char c) { return c == '.'; }).size();
    std::string path;
    for (std::size_t up = 1; up < dots; ++up) path += "../";
    const std::string_view start = folder_of(sources_[found_[0]].file->name);
    const auto add_path = [&](const std::string& file) {
      for (const std::string_view folder :
           {folder_of(from), start, std::string_view(), std::string_view("src/")}) {
        const auto found = std::ranges::find(names_, joined_path(folder, file));
        if (found != names_.end()) return add(found - names_.begin());
      }
      return false;
    };
    do {
      path += notation::take_word(name, ".");
      add_path(path + ".py");
      add_path((path += "/") + "__init__.py");
    } while (!name.empty());
  }

  /// A file that has no main, and defines what the program has only declared.
  void add_a_unit() {
    const auto is_declared = [&](const Definition& function) {
      return any_found([&](const Source& own) {
        return (language_ == Language::c ? own.outline.words : own.outline.words_outside)
                   .contains(function.name) &&
               (function.owner.empty() || own.outline.words.contains(function.owner));
      });
    };
    const auto is_defined = [&](const Definition& function) {
      return any_found([&](const Source& own) {
        return std::ranges::any_of(own.outline.definitions, [&](const Definition& other) {
          return !other.is_static && other.name == function.name && other.owner == function.owner &&
                 (language_ == Language::c || other.parameters.size() == function.parameters.size());
        });
      });
    };
    std::optional<std::size_t> best;
    int best_rank = 0;
    for (std::size_t index = 0; index < sources_.size(); ++index) {
      const Source& unit = sources_[index];
      const std::string_view name = names_[index];
      if (name.empty() || has(index) || is_header(name) || unit.outline.has_main()) continue;
      bool helps = false;
      bool clashes = false;
      for (const Definition& function : unit.outline.definitions) {
        if (function.is_static || function.is_in_class) continue;
        helps = helps || is_declared(function);
        clashes = clashes || is_defined(function);
      }
      const bool has_header = any_found([&](const Source& own) {
        return is_header(own.file->name) && lower_case(stem_of(own.file->name)) == lower_case(stem_of(name));
      });
      const bool is_beside = folder_of(name) == folder_of(names_[found_[0]]);
      const bool only_has_variables = has_header && unit.outline.definitions.empty();
      const int rank = 1 + (has_header ? 2 : 0) + (is_beside ? 1 : 0);
      if (!(helps || only_has_variables) || (clashes && !has_header) || rank <= best_rank) continue;
      best = index;
      best_rank = rank;
    }
    add(best);
  }

  void add_classes(const Source& user) {
    const auto imports = [&](const std::string& name) {
      return std::ranges::count(user.outline.imports, name) > 0;
    };
    for (const std::string_view word : user.outline.words) {
      const std::string ending = "." + std::string(word);
      const auto is_from_library = [&](const std::string& name) {
        return name.starts_with("java.") &&
               (name.ends_with(ending) ||
                (name == "java.util." && is_among(word, {"List", "ArrayList", "LinkedList", "Arrays", "Set",
                                                         "HashSet", "Map", "HashMap", "Stack", "Queue"})));
      };
      if (any_found([&](const Source& own) { return own.outline.classes.contains(word); }) ||
          std::ranges::any_of(user.outline.imports, is_from_library) ||
          is_among(word, {"String", "Math", "System", "Integer", "StringBuilder"}))
        continue;
      std::optional<std::size_t> best;
      int best_rank = 0;
      for (std::size_t index = 0; index < sources_.size(); ++index) {
        const Outline& other = sources_[index].outline;
        if (names_[index].empty() || !other.classes.contains(word)) continue;
        const bool is_beside = folder_of(names_[index]) == folder_of(user.file->name);
        const bool is_named_for_it = stem_of(names_[index]) == word;
        const bool is_visible =
            other.package == user.outline.package || imports(other.package + ending) ||
            imports(other.package + ".") ||
            (is_named_for_it && user.file->text.find(other.package + ending) != std::string::npos);
        const int rank = 1 + (is_named_for_it ? 1 : 0) + (is_beside ? 2 : 0);
        if (!is_visible || (!is_named_for_it && (!is_beside || other.has_main())) || rank <= best_rank)
          continue;
        best = index;
        best_rank = rank;
      }
      add(best);
    }
  }

  const std::vector<Source>& sources_;
  Language language_;
  std::vector<std::string_view> names_;  ///< Empty for a file in another language.
  std::vector<std::size_t> found_;
};

}  // namespace

std::string_view folder_of(std::string_view name) { return name.substr(0, name.rfind('/') + 1); }

std::string_view stem_of(std::string_view name) {
  name.remove_prefix(folder_of(name).size());
  return name.substr(0, name.rfind('.'));
}

std::string lower_case(std::string_view text) {
  std::string lowered(text);
  std::ranges::transform(lowered, lowered.begin(), notation::to_lower);
  return lowered;
}

bool is_header(std::string_view name) {
  return is_among(suffix_of(name), {".h", ".hpp", ".hh", ".hxx", ".tpp", ".ipp", ".inc", ".inl"});
}

std::optional<std::size_t> find_file(const std::vector<std::string_view>& names, std::string_view from,
                                     std::string_view written) {
  const std::string beside = joined_path(folder_of(from), written);
  const std::string ending = "/" + lower_case(joined_path("", written));
  auto found = std::ranges::find(names, beside);
  if (found == names.end()) found = std::ranges::find(names, lower_case(beside), lower_case);
  if (found == names.end()) {
    found = std::ranges::find_if(names, [&](std::string_view name) {
      return name != from && ("/" + lower_case(name)).ends_with(ending);
    });
  }
  if (found == names.end() || found->empty()) return std::nullopt;
  return found - names.begin();
}

std::vector<std::size_t> needs_of(const std::vector<Source>& sources, std::size_t start) {
  return Needs(sources, start).find();
}

}  // namespace queens::homework
