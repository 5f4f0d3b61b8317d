#include "recording/source/native.hpp"

#include <algorithm>
#include <map>

#include "recording/source/caller.hpp"
#include "recording/source/needs.hpp"

namespace queens::homework {
namespace {

using notation::is_among;
using Options = std::vector<std::string>;

/// Changes to a text that leave its lines where they are.
class Edits {
 public:
  explicit Edits(std::string_view text) : text_(text) {}

  void before(const Token& token, const std::string& added) { at(token.text).added += added; }
  void after(const Token& token, const std::string& added) {
    at(token.text.substr(token.text.size())).added += added;
  }
  void replace(std::string_view part, const std::string& added) { at(part) = {added, part.size()}; }

  std::string result() const {
    std::string out;
    std::size_t done = 0;
    for (const auto& [offset, edit] : edits_) {
      out.append(text_.substr(done, offset - done)).append(edit.added);
      done = offset + edit.removed;
    }
    return out.append(text_.substr(done));
  }

 private:
  struct Edit {
    std::string added;
    std::size_t removed = 0;
  };
  Edit& at(std::string_view part) { return edits_[part.data() - text_.data()]; }

  std::string_view text_;
  std::map<std::size_t, Edit> edits_;
};

bool is_truth(std::string_view type) { return is_among(type, {"bool ", "_Bool ", "BOOL "}); }

bool is_whole_number(std::string_view type) {
  if (type.empty()) return false;
  for (type = notation::trimmed(type); !type.empty();) {
    if (!is_among(notation::take_word(type, " "),
                  {"int", "long", "short", "unsigned", "size_t", "ll", "int64_t", "uint64_t"}))
      return false;
  }
  return true;
}

/// The brace with which a lambda's body begins, if its `[` is here; else 0.
std::size_t body_of_lambda(const std::vector<Token>& tokens, std::size_t at) {
  const Token& before = tokens[at - 1];
  if (tokens[at] != "[" || (before.is_word() && before != "return") || before == "]" || before == ")")
    return 0;
  while (at + 1 < tokens.size() && tokens[at] != "{" && tokens[at] != ";")
    at = std::min(tokens.size() - 1, (tokens[at].opens() ? tokens[at].partner : at) + 1);
  return tokens[at] == "{" ? at : 0;
}

/// Calls `visit` with the `return` and the `;` of each return statement, and whether that is in a lambda.
template <class Visit>
void for_each_return(const std::vector<Token>& tokens, const Definition& function, Visit visit) {
  std::size_t end_of_lambda = 0;
  for (std::size_t at = function.first + 1; at < function.last; ++at) {
    if (const std::size_t body = body_of_lambda(tokens, at))
      end_of_lambda = std::max(end_of_lambda, tokens[body].partner);
    if (tokens[at] != "return") continue;
    std::size_t end = at;
    while (end < function.last && tokens[end] != ";")
      end = (tokens[end].opens() ? tokens[end].partner : end) + 1;
    if (end < function.last) visit(at, end, at < end_of_lambda);
  }
}

/// C lets a function end without a value so long as nothing uses it.
bool result_is_used(std::string_view name, const std::vector<Outline>& outlines, int depth = 0) {
  for (const Outline& outline : outlines) {
    const std::vector<Token>& tokens = outline.tokens;
    for (const Definition& user : outline.definitions) {
      for (std::size_t at = user.first + 1; at < user.last; ++at) {
        if (tokens[at] != name || tokens[at + 1] != "(" || tokens[at + 1].partner >= user.last) continue;
        if (tokens[tokens[at + 1].partner + 1] != ";") return true;
        if (is_among(tokens[at - 1].text, {";", "{", "}", ")", "else", ":", ","})) continue;
        if (tokens[at - 1] != "return") return true;
        const bool is_dropped = user.name == name || user.name == "main" || user.result == "void ";
        if (!is_dropped && (depth > 3 || result_is_used(user.name, outlines, depth + 1))) return true;
      }
    }
  }
  return false;
}

std::string main_for(const Caller& caller, Language language, const Outline& outline) {
  const Definition& function = caller.function;
  const std::string owner(function.owner);
  std::string call = function.space;
  if (!owner.empty()) {
    // On the heap, where a judge's large arrays fit and begin as zeros.
    call = function.is_static
               ? call + owner + "::"
               : "(new " + call + owner + (caller.constructor_takes_size ? "(queens_n))->" : "())->");
  }
  const std::size_t count = function.parameters.size();
  call.append(function.name == "main" ? "queens_unused_main" : function.name);
  call +=
      std::array{"()", "(queens_n)", "(queens_n, &queens_count)", "(queens_n, &queens_count, &queens_sizes)"}
          .at(count);
  const std::string& type = function.result;
  const std::string size = caller.takes_size() ? "queens_n" : "0";
  const std::string flush = outline.words.contains("cout") ? "std::cout.flush(); " : "";
  const bool returns =
      type != "void " && (language == Language::cpp || is_truth(type) || is_whole_number(type) || count > 1);
  const std::string show = count > 1 ? "queens_show_boards(queens_result, queens_count, queens_n)"
                           : language == Language::cpp ? "queens_show(queens_result, 0)"
                                                       : "queens_show_number(queens_result, " +
                                                             std::string(is_truth(type) ? "1)" : "0)");
  const std::string once = "{ " +
                           std::string(!returns                    ? ""
                                       : language == Language::cpp ? "auto queens_result = "
                                                                   : type + "queens_result = ") +
                           call + "; " + flush + "queens_mark(); " + (returns ? show : "") +
                           "; queens_mark(); }\n";
  // `signed`, because competitors define `int` as `long long`.
  return "\n#line 1 \"queens-caller\"\nsigned main(signed queens_argc, char** queens_argv) {\n"
         "signed queens_n = queens_size(queens_argv[queens_argc - 1]), queens_count = 0, *queens_sizes = 0;\n"
         "queens_calling(\"" +
         std::string(function.name) + "\", " + size + ");\n" + once +
         (returns && caller.takes_size() ? once : "") + "return 0;\n}\n";
}

std::vector<Options> dialects_for(const Program& program, bool is_for_judge) {
  const Options judge = {"-include", "queens/judge.h"};
  const Options usual = {"-include", "queens/usual.h"};
  // Old code may use what has since become a keyword or an error, or lean on one header to bring in another.
  std::vector<Options> all = {{"-std=gnu++2b"}, {"-std=gnu++14"}, {"-std=gnu++17", usual[0], usual[1]}};
  if (program.language == Language::c)
    all = {{"-std=gnu17", "-fpermissive"}, {"-std=gnu2x", "-fpermissive", usual[0], usual[1]}};
  // Old C defines a variable in a header, and so in each file.
  if (program.language == Language::c && program.sources.size() > 1)
    for (Options& options : all) options.emplace_back("-fcommon");
  if (!is_for_judge) return all;
  Options supplied = all[0];
  supplied.insert(supplied.end(), judge.begin(), judge.end());
  const bool has_own = program.text().find("#include") != std::string::npos;
  all.insert(has_own ? all.begin() + 1 : all.begin(), supplied);
  return all;
}

class Rewriter {
 public:
  Rewriter(const Program& program, Hooks hooks)
      : program_(program), hooks_(hooks), caller_(caller_for(program)) {
    for (const File& source : program.sources) {
      names_.emplace_back(source.name);
      outlines_.emplace_back(source.text, program.language);
    }
  }

  NativeBuild build() {
    NativeBuild made{.dialects =
                         dialects_for(program_, caller_ || outlines_[0].classes.contains("Solution"))};
    for (std::size_t index = 0; index < names_.size(); ++index)
      made.files.push_back({program_.sources[index].name, rewritten(index)});
    for (std::size_t index = 0; index < names_.size(); ++index) {
      if (index == 0 || (!is_header(names_[index]) && !included_.contains(index)))
        made.units.emplace_back(names_[index]);
    }
    if (caller_) {
      const bool is_unit = std::ranges::count(made.units, names_[caller_->source]) > 0;
      made.files[is_unit ? caller_->source : 0].text +=
          main_for(*caller_, program_.language, outlines_[caller_->source]);
    }
    const std::string text = program_.text();
    made.uses_openmp = text.find("omp.h") != text.npos || text.find("pragma omp") != text.npos;
    return made;
  }

 private:
  std::string rewritten(std::size_t index) {
    Edits edits(program_.sources[index].text);
    const Outline& outline = outlines_[index];
    for (const Token& token : outline.tokens) {
      const std::string_view written = included_by(token);
      const auto found = written.empty() ? std::nullopt : find_file(names_, names_[index], written);
      if (!found) continue;
      edits.replace(written, std::string(names_[*found]));
      included_.insert(*found);
    }
    for (const Definition& function : outline.definitions) {
      if (function.last + 1 == outline.tokens.size()) continue;  // Its brace is never closed.
      if (function.name == "main" && function.owner.empty()) rewrite_main(function, outline.tokens, edits);
      if (hooks_ != Hooks::without && function.result.find("constexpr") == std::string::npos)
        add_hooks(function, outline.tokens, program_.first_line(index) - 1, edits);
    }
    return "#include <queens/hooks.h>\n#line " + std::to_string(program_.first_line(index)) + "\n" +
           edits.result() + "\n";
  }

  void rewrite_main(const Definition& main, const std::vector<Token>& tokens, Edits& edits) const {
    if (caller_) return edits.before(tokens[main.name_at], "queens_unused_");
    if (main.result.empty()) edits.before(tokens[main.name_at], "int ");
    if (main.result != "void ") return;
    edits.replace(tokens[main.name_at - 1].text, "int");
    for_each_return(tokens, main, [&](std::size_t at, std::size_t end, bool is_in_lambda) {
      if (end == at + 1 && !is_in_lambda) edits.after(tokens[at], " 0");
    });
  }

  void add_hooks(const Definition& function, const std::vector<Token>& tokens, int lines_before,
                 Edits& edits) const {
    const std::string& type = function.result;
    const auto line = [&](std::size_t at) { return std::to_string(lines_before + tokens[at].line); };
    const bool is_main = function.name == "main";
    bool ends_with_return = false;
    for_each_return(tokens, function, [&](std::size_t at, std::size_t end, bool) {
      ends_with_return = end + 1 == function.last && is_among(tokens[at - 1].text, {";", "{", "}"});
    });
    const bool must_return = !is_main && !type.empty() &&
                             (is_truth(type) || is_whole_number(type) || type.starts_with("vector ") ||
                              type.starts_with("std :: ") || type == "string " || type.ends_with("* "));
    const bool is_called_by_us = caller_ && caller_->function.name == function.name && is_for_judge(function);
    if (must_return && !ends_with_return &&
        (program_.language == Language::cpp || is_called_by_us || result_is_used(function.name, outlines_)))
      edits.before(tokens[function.last],
                   "queens_no_return(" + line(function.last) + ", \"" + std::string(function.name) + "\");");
    if (hooks_ != Hooks::results) return;
    for_each_return(tokens, function, [&](std::size_t at, std::size_t end, bool is_in_lambda) {
      const bool is_literal = end == at + 2 && is_among(tokens[at + 1].text, {"true", "false"});
      const std::string own = is_in_lambda ? (is_literal ? "bool " : "") : is_main ? "" : type;
      if (end == at + 1 || tokens[at + 1] == "{" || !(is_truth(own) || is_whole_number(own))) return;
      edits.after(tokens[at], " (" + own + ")queens_returns(" + line(at) + ", (" + own + ")(");
      edits.before(tokens[end], is_truth(own) ? "), 1)" : "), 0)");
    });
  }

  static bool is_for_judge(const Definition& function) { return function.name.ends_with("NQueens"); }

  const Program& program_;
  Hooks hooks_;
  std::optional<Caller> caller_;
  std::vector<std::string_view> names_;
  std::vector<Outline> outlines_;
  std::set<std::size_t> included_;
};

}  // namespace

NativeBuild native_build(const Program& program, Hooks hooks) { return Rewriter(program, hooks).build(); }

}  // namespace queens::homework
