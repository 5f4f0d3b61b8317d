#include "recording/lacks.hpp"

#include <algorithm>
#include <array>

#include "recording/source/tokens.hpp"

namespace queens::homework {
namespace {

struct Lack {
  std::string_view sentence;
  std::string_view signs;         ///< Parts of the error's message, with | between them. One is enough.
  std::string_view in_line = {};  ///< Likewise for the line that it names, if that matters.
};

constexpr std::string_view python_2 = "It seems to be Python 2, and only Python 3 is run here";
constexpr std::string_view library = "It needs a library that is not here";
constexpr std::string_view newer = "It needs a newer compiler than the one here";

constexpr std::array<Lack, 16> lacks{{
    {"It opens a window, and there is no display here",
     "TclError: no display|TclError: couldn't connect|HeadlessException|libawt|No available video device"},
    {"It is written for a web page, and there is none here",
     "document is not defined|window is not defined|$ is not defined"},
    {python_2,
     "Missing parentheses in call to|parameters cannot be parenthesized|exception types must be "
     "parenthesized|"
     "name 'xrange'|name 'raw_input'|name 'unichr'|attribute 'iteritems'|attribute 'has_key'|attribute "
     "'maxint'|"
     "'time' has no attribute 'clock'"},
    {"It needs a module that is not here",
     "ModuleNotFoundError|ImportError: lib|Cannot find module|NoClassDefFoundError"},
    {"It needs a file that is not here", "FileNotFound|NoSuchFileException|ENOENT"},
    {"It needs a header that is not here", "No such file or directory|file not found", "include"},
    {library, "does not exist", "import"},
    {library, "cannot find symbol", "StdOut|StdIn|StdDraw|StdRandom"},
    {library,
     "undefined reference to `gl|undefined reference to `SDL_|undefined reference to `MPI_|undefined "
     "reference to `sf::|"
     "undefined reference to `initscr|undefined reference to `stdscr"},
    {newer,
     "preview feature|not supported in -source|'_' is a keyword|method removeLast()|method getLast()|method "
     "addLast(|"
     "method getFirst()|method removeFirst()|method reversed()"},
    {newer, "is not a member of", "std::print|std::format|views::|ranges::|std::generator|std::mdspan"},
    {"It holds several answers with one name, and only one can be run", "redefinition of|duplicate class",
     "class Solution"},
    {"It may need Python 3.12, which is not here",
     "f-string: unmatched|f-string: expecting '}'|f-string expression part cannot"},
    {"It is written for a notebook", "name 'get_ipython'|name 'display'"},
    {"It needs a terminal, and it has none here",
     "Inappropriate ioctl|setupterm|cbreak()|java.lang.System.console()|java.io.Console"},
    {"It needs more threads than it may have here", "can't start new thread|unable to create native thread"},
}};

bool has_one_of(std::string_view text, std::string_view parts) {
  while (!parts.empty()) {
    if (text.find(notation::take_word(parts, "|")) != text.npos) return true;
  }
  return false;
}

/// Python 3 may stumble over something else before it gets to `print "text"`.
bool has_print_statement(const Program& program) {
  const std::string text = program.text();
  const std::vector<Token> tokens = tokens_of(text, Language::python);
  return std::ranges::adjacent_find(tokens, [](const Token& token, const Token& next) {
           return token == "print" && next.indent < 0 && (next.is_string() || next.is_word());
         }) != tokens.end();
}

/// One that it constructs, and that is not simply missing its import.
bool lacks_a_class(const Ending& ending, const Program& program) {
  std::string_view rest = ending.message;
  if (!notation::consume(rest, "cannot find symbol; symbol:") || notation::take_word(rest, " ") != "class")
    return false;
  const std::string name(notation::take_word(rest, " ;"));
  return program.text().find("new " + name + "(") != std::string::npos &&
         !has_one_of(name,
                     "List|Set|Map|Stack|Queue|Deque|Vector|Scanner|Random|Reader|Writer|Point|Tokenizer");
}

}  // namespace

Ending with_lack_named(Ending ending, const Program& program) {
  if (ending.kind != Ending::Kind::crashed && ending.kind != Ending::Kind::not_built) return ending;
  const auto known = std::ranges::find_if(lacks, [&](const Lack& lack) {
    return has_one_of(ending.message, lack.signs) &&
           (lack.in_line.empty() || has_one_of(program.line(ending.line), lack.in_line));
  });
  const bool is_old = program.language == Language::python &&
                      (has_one_of(program.line(1), "python2") ||
                       (ending.kind == Ending::Kind::not_built && has_print_statement(program)));
  const std::string_view sentence = is_old                 ? python_2
                                    : known != lacks.end() ? known->sentence
                                    : lacks_a_class(ending, program)
                                        ? "It needs a class that is not among its files"
                                        : "";
  if (sentence.empty()) return ending;
  std::string message(notation::trimmed(ending.message, " .:"));
  std::ranges::replace_if(message, [](unsigned char byte) { return byte < ' '; }, ' ');
  return {Ending::Kind::lacking, ending.line,
          std::string(sentence) + ": " + message + (message.ends_with('?') ? "" : ".")};
}

}  // namespace queens::homework
