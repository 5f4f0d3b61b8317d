#include "recording/source/outline.hpp"

#include <algorithm>

namespace queens::homework {
namespace {

using notation::is_among;

class Outliner {
 public:
  Outliner(Outline& outline, Language language)
      : outline_(outline), language_(language), end_(outline.tokens.size() - 1), is_outside_(end_, true) {}

  void run() {
    if (language_ == Language::python) {
      read_python();
    } else {
      read_braces();
    }
    for (std::size_t index = 0; index < end_; ++index) {
      note_import(index);
      add_words(index, outline_.words);
      if (is_outside_[index]) add_words(index, outline_.words_outside);
    }
  }

 private:
  /// A class or a namespace.
  struct Scope {
    std::string_view owner;
    std::string space;
    std::size_t last = 0;
    bool is_private = false;
  };

  const Token& at(std::size_t index) const { return outline_.tokens[std::min(index, end_)]; }
  std::size_t after(std::size_t index) const { return (at(index).opens() ? at(index).partner : index) + 1; }

  /// The first token from here that is one of these, and not inside further brackets.
  std::size_t next_of(std::size_t index, std::initializer_list<std::string_view> texts) const {
    while (index < end_ && !is_among(at(index).text, texts)) index = after(index);
    return std::min(index, end_);
  }

  std::string joined(std::size_t from, std::size_t to, std::string_view gap = " ") const {
    std::string text;
    for (; from < to; ++from) text.append(at(from).text).append(gap);
    return text;
  }

  void set_apart(std::size_t from, std::size_t last) {
    for (; from <= last && from < end_; ++from) is_outside_[from] = false;
  }

  /// A call may also stand inside a macro, or in the braces of a string.
  void add_words(std::size_t index, std::set<std::string_view>& words) const {
    const Token& token = at(index);
    if (token.is_word()) words.insert(token.text);
    if (!token.text.starts_with('`') && !(token.is_string() && at(index - 1) == "f") &&
        !token.text.starts_with("#define"))
      return;
    const std::vector<Token> inner = tokens_of(token.text.substr(1), Language::java);
    for (std::size_t word = 0; word + 1 < inner.size(); ++word) {
      if (inner[word].is_word() && inner[word + 1] == "(") words.insert(inner[word].text);
    }
  }

  void define(Definition made, std::size_t heading, std::size_t bracket) {
    const std::size_t close = at(bracket) == "(" ? at(bracket).partner : bracket + 1;  // n => ...
    for (std::size_t from = at(bracket) == "(" ? bracket + 1 : bracket, to = from; from < close;
         from = ++to) {
      int angles = 0;
      bool has_default = at(from) == "*" || at(from) == ".";  // *rest, ...rest
      for (; to < close && (at(to) != "," || angles > 0); to = after(to)) {
        angles += at(to) == "<" ? 1 : at(to) == ">" ? -1 : 0;
        has_default = has_default || at(to) == "=";
      }
      const std::string parameter = joined(from, std::min(to, close));
      made.has_defaults = made.has_defaults || has_default;
      if (!has_default && !is_among(parameter, {"void ", "self ", "cls "}))
        made.parameters.push_back(parameter);
    }
    for (std::size_t index = made.first; index <= made.last; ++index) add_words(index, made.uses);
    set_apart(heading, made.last);
    outline_.definitions.push_back(std::move(made));
  }

  /// The last token of the Python block that begins on this line, or of such an expression in JavaScript.
  std::size_t end_of_block(std::size_t index, int indent) const {
    do index = after(index);
    while (index < end_ && (at(index).indent < 0 || at(index).indent > indent));
    return std::min(index, end_) - 1;
  }

  void read_python() {
    Scope scope;
    for (std::size_t index = 0; index < end_; index = after(index)) {
      if (index > scope.last) scope = {};
      const Token& token = at(index);
      if (token.indent < 0) continue;
      if (token == "class") {
        scope = {at(index + 1).text, "", end_of_block(index, token.indent)};
        outline_.classes.insert(scope.owner);
        set_apart(index, scope.last);
      } else if (token == "def" && at(index + 2) == "(") {
        const std::size_t last = end_of_block(index, token.indent);
        define({.name = at(index + 1).text,
                .owner = scope.owner,
                .is_static = is_among(at(index - 1).text, {"staticmethod", "classmethod"}),
                .is_private = at(index + 1).text.starts_with('_'),
                .name_at = index + 1,
                .first = after(index + 2),
                .last = last},
               index, index + 2);
        index = last;
      }
    }
  }

  void read_braces() {
    std::vector<Scope> scopes = {{.last = end_}};
    std::size_t heading = 0;  // Where the declaration at hand began.
    for (std::size_t index = 0; index < end_;) {
      while (index > scopes.back().last) scopes.pop_back();
      const Token& token = at(index);
      Scope& scope = scopes.back();
      const bool is_label = is_among(token.text, {"public", "private", "protected"}) && at(index + 1) == ":";
      if (is_label) scope.is_private = at(index++) != "public";
      if (is_label || token == ";" || token == "}" || token.text.starts_with('#')) {
        heading = ++index;
      } else if (const std::size_t brace = opens_scope(index); brace > 0) {
        const bool is_class = token != "namespace" && token != "extern";
        const std::string_view name = at(index + 1).is_word() ? at(index + 1).text : "";
        if (is_class) outline_.classes.insert(name);
        if (is_class) set_apart(index, language_ == Language::javascript ? at(brace).partner : brace);
        scopes.push_back({is_class ? name : "",
                          scope.space + (is_class || name.empty() ? "" : std::string(name) + "::"),
                          at(brace).partner, language_ == Language::cpp && token == "class"});
        heading = index = brace + 1;
      } else if (language_ == Language::javascript ? read_script_function(index, scope)
                                                   : read_typed_function(index, heading, scope)) {
        heading = index = outline_.definitions.back().last + 1;
      } else {
        index = after(index);
        if (token == "{") heading = index;
      }
    }
  }

  /// The index of the brace; 0 if no class or namespace begins here.
  std::size_t opens_scope(std::size_t index) const {
    if (at(index) == "extern") return at(index + 2) == "{" ? index + 2 : 0;
    if (at(index) == "record" && language_ == Language::java && at(index + 2) == "(")
      return next_of(index, {"{"});
    if (!is_among(at(index).text, {"class", "struct", "interface", "enum", "namespace"}) ||
        is_among(at(index - 1).text, {"<", ",", "."}))
      return 0;
    const std::size_t brace = next_of(index, {"{", "(", ";", "="});
    return at(brace) == "{" ? brace : 0;
  }

  bool read_typed_function(std::size_t index, std::size_t heading, const Scope& scope) {
    if (!at(index).is_word() || at(index + 1) != "(" || at(index - 1) == "@") return false;
    std::size_t brace = after(index + 1);
    if (is_among(at(brace).text, {"const", "noexcept", "override", "throws", "->", ":"})) {
      brace = next_of(brace, {"{", ";"});
      // Board(int n) : size{n}, cells{} {
      while (at(brace) == "{" && is_among(at(after(brace)).text, {",", "{"}) && at(after(index + 1)) == ":")
        brace = next_of(after(brace), {"{", ";"});
    }
    if (at(brace) != "{") return false;
    const bool is_qualified = at(index - 1) == "::";
    Definition made{.name = at(index).text,
                    .owner = is_qualified ? at(index - 2).text : scope.owner,
                    .space = scope.space,
                    .is_private = scope.is_private,
                    .is_in_class = !scope.owner.empty(),
                    .name_at = index,
                    .first = brace,
                    .last = at(brace).partner};
    for (std::size_t word = heading; word + (is_qualified ? 2 : 0) < index; ++word) {
      made.is_static = made.is_static || at(word) == "static";
      made.is_private = made.is_private || at(word) == "private";
      if (!is_among(at(word).text, {"static", "inline", "public", "private", "virtual", "final", "extern"}))
        made.result += joined(word, word + 1);
    }
    define(std::move(made), heading, index + 1);
    return true;
  }

  /// `function f(n) {`, `f = function (n) {`, `f = (n) => ...`, or in a class `f(n) {`.
  bool read_script_function(std::size_t index, const Scope& scope) {
    if (!at(index).is_word() || at(index) == "async") return false;
    Definition made{at(index).text, scope.owner};
    made.is_static = at(index - 1) == "static";
    std::size_t bracket = index + 1;
    if (at(index + 1) == "=") {
      bracket = index + (at(index + 2) == "async" ? 3 : 2);
      if (at(bracket) == "function") {
        bracket = next_of(bracket, {"("});
      } else if (at(after(bracket)) != "=>") {
        return false;
      }
    } else if (at(bracket) != "(" ||
               (scope.owner.empty() && at(index - 1) != "function" && at(index - 2) != "function")) {
      return false;
    }
    made.first = after(bracket) + (at(after(bracket)) == "=>" ? 1 : 0);
    if (at(made.first) != "{" && at(made.first - 1) != "=>") return false;
    made.last = at(made.first) == "{" ? at(made.first).partner : end_of_block(made.first, 0);
    std::size_t heading = index;
    while (at(heading - 1) == "." && at(heading - 2).is_word()) heading -= 2;
    if (at(index - 2) == "prototype") {
      made.owner = at(heading).text;
    } else {
      made.space = joined(heading, index, "");
    }
    define(std::move(made), heading, bracket);
    return true;
  }

  /// Names with dots, such as `..pkg.board`.
  std::string dotted(std::size_t& index) const {
    std::string name;
    for (; at(index) == "." ||
           (at(index).is_word() && at(index) != "import" && (name.empty() || name.ends_with('.')));
         ++index)
      name += at(index).text;
    return name;
  }

  void note_python_import(std::size_t index) {
    const std::size_t last = end_of_block(index, at(index).indent);
    set_apart(index, last);
    std::string module;
    if (at(index) == "from") {
      module = dotted(++index);
      outline_.imports.push_back(module);
      if (!module.ends_with('.')) module += '.';
    }
    while (++index <= last) {
      if (is_among(at(index - 1).text, {"import", ",", "("})) {
        std::size_t name = index;
        outline_.imports.push_back(module + dotted(name));
      }
    }
  }

  void note_import(std::size_t index) {
    const Token& token = at(index);
    if (language_ == Language::python) {
      if (token.indent >= 0 && is_among(token.text, {"import", "from"})) note_python_import(index);
    } else if (language_ == Language::java && is_among(token.text, {"import", "package"})) {
      index += at(index + 1) == "static" ? 2 : 1;
      (token == "package" ? outline_.package : outline_.imports.emplace_back()) = dotted(index);
    } else if (language_ == Language::javascript) {
      const bool names_module = is_among(at(index - 1).text, {"from", "import"}) ||
                                (at(index - 1) == "(" && is_among(at(index - 2).text, {"require", "import"}));
      if (token.is_string() && names_module)
        outline_.imports.emplace_back(notation::trimmed(token.text, "\"'`"));
      if (token == "import" && at(index + 1) != "(") set_apart(index, next_of(index, {"from", ";"}));
      // Handing a function on is not calling it.
      if (token == "exports" || (token == "export" && is_among(at(index + 1).text, {"{", "default"})))
        set_apart(index, end_of_block(index, 1 << 20));
    } else if (const std::string_view name = included_by(token); !name.empty()) {
      outline_.imports.emplace_back(name);
    }
  }

  Outline& outline_;
  Language language_;
  std::size_t end_;  ///< The empty token, which `at` also gives for an index before the first.
  std::vector<bool> is_outside_;
};

}  // namespace

Outline::Outline(std::string_view source, Language language) : tokens(tokens_of(source, language)) {
  Outliner(*this, language).run();
}

bool Outline::has_main() const {
  // In the oldest C, declarations stand between main's parameters and its body.
  return std::ranges::count(definitions, "main", &Definition::name) > 0 || words_outside.contains("main");
}

std::string_view included_by(const Token& token) {
  std::string_view text = token.text;
  if (!notation::consume(text, "#")) return {};
  notation::skip(text, " \t");
  if (!notation::consume(text, "include")) return {};
  notation::skip(text, " \t");
  return notation::consume(text, "\"") ? text.substr(0, text.find('"')) : "";
}

}  // namespace queens::homework
