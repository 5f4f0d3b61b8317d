// Reads what GCC, Clang and their linkers say about a program.
#include <algorithm>
#include <array>

#include "recording/source/native.hpp"

namespace queens::homework {
namespace {

constexpr std::size_t longest_message = 300;
constexpr std::size_t most_warnings = 5;

bool contains(std::string_view text, std::string_view part) { return text.find(part) != text.npos; }

/// The number in "FOLDER/main.c:12:"; 0 if the message is about no file of the student's.
int line_named(std::string_view message, std::string_view folder, const Program& program) {
  for (const File& source : program.sources) {
    const std::string name = std::string(folder) + source.name + ":";
    std::string_view rest = message.substr(std::min(message.size(), message.find(name)));
    if (notation::consume(rest, name))
      return notation::to_number(notation::take_while(rest, notation::is_digit));
  }
  return 0;
}

/// The first name in quotes, which GCC curls.
std::string name_in(std::string_view message) {
  for (const auto& [open, close] : {std::pair<std::string_view, std::string_view>{"‘", "’"}, {"'", "'"}}) {
    std::string_view rest = message.substr(std::min(message.size(), message.find(open)));
    if (notation::consume(rest, open)) return "`" + std::string(rest.substr(0, rest.find(close))) + "`";
  }
  return "A variable";
}

struct Plainly {
  std::string_view said;          ///< Part of the compiler's message.
  std::string_view words;         ///< Ours. With a space first, they follow the name that it quotes.
  std::string_view in_line = {};  ///< Unless the line has this, it is harmless, as `for (i; ...)` is.
};

constexpr std::string_view no_value = "This function can get to its end without returning a value.";
constexpr std::string_view only_compares = "This only compares. To change a value takes one =.";

constexpr std::array<Plainly, 19> warnings_that_matter{{
    {"control reaches end of non-void", no_value},
    {"no return statement in function", no_value},
    {"non-void function does not return a value", no_value},
    {"with no value, in function returning", "This returns no value, but its function must have one."},
    {"is used uninitialized", " is used before it has a value."},
    {"is uninitialized when used", " is used before it has a value."},
    {"may be used uninitialized", " may be used before it has a value."},
    {"no effect", only_compares, "=="},
    {"value computed is not used", only_compares, "=="},
    {"comparison result unused", only_compares},
    {"assignment used as truth value", "This condition changes a value. To compare takes ==."},
    {"result of an assignment as a condition", "This condition changes a value. To compare takes ==."},
    {"do not have their mathematical meaning",
     "A chain such as a < b < c does not mean what it does in maths."},
    {"empty body in an", "The semicolon ends this `if`, so what follows it always runs."},
    {"if statement has empty body", "The semicolon ends this `if`, so what follows it always runs."},
    {"self-comparison always", "This compares something with itself."},
    {"on array function parameter", "An array parameter is a pointer, so `sizeof` does not give its length."},
    {"local variable", "This returns the address of a variable that ends with the function.", "return"},
    {"address of stack memory", "This returns the address of a variable that ends with the function."},
}};

}  // namespace

std::vector<std::string> warning_options() {
  return {"-Wreturn-type", "-Wuninitialized", "-Wmaybe-uninitialized", "-Wunused-value",
          "-Wparentheses", "-Wempty-body",    "-Wtautological-compare"};
}

std::vector<Warning> warnings_in(std::string_view messages, std::string_view folder, const Program& program) {
  std::vector<Warning> found;
  while (!messages.empty() && found.size() < most_warnings) {
    const std::string_view message = notation::take_word(messages, "\n");
    const int line = contains(message, " warning: ") ? line_named(message, folder, program) : 0;
    const std::string_view said = message.substr(line == 0 ? 0 : message.find(" warning: "));
    const auto known = std::ranges::find_if(warnings_that_matter, [&](const Plainly& row) {
      return line > 0 && contains(said, row.said) && contains(program.line(line), row.in_line);
    });
    if (known == warnings_that_matter.end() || std::ranges::count(found, line, &Warning::line) > 0) continue;
    found.push_back({line, (known->words.starts_with(' ') ? name_in(said) : "").append(known->words)});
  }
  std::ranges::sort(found, {}, &Warning::line);
  return found;
}

std::optional<Ending> first_error(std::string_view messages, std::string_view folder,
                                  const Program& program) {
  if (contains(messages, "undefined reference to `main'")) return Ending{Ending::Kind::no_main};
  // An error inside a template comes after the student's line that led to it.
  int line = 0;
  while (!messages.empty()) {
    const std::string_view message = notation::take_word(messages, "\n");
    if (const int named = line_named(message, folder, program); named > 0) line = named;
    std::size_t start = message.find("error: ");
    start = start != message.npos
                ? start + 7
                : std::min(message.find("undefined reference"), message.find("multiple definition"));
    if (start == message.npos) continue;
    const std::string_view said = message.substr(start, longest_message);
    if (message.starts_with("queens-caller"))
      return Ending{Ending::Kind::lacking, 0,
                    "It has no main, and our call of it does not compile: " + std::string(said) + "."};
    return Ending{Ending::Kind::not_built, line,
                  std::string(said.substr(0, said.find("; " + std::string(folder))))};
  }
  return std::nullopt;
}

}  // namespace queens::homework
