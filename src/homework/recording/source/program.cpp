#include "recording/source/program.hpp"

#include "recording/source/notebook.hpp"

namespace queens::homework {
namespace {

int lines_in(std::string_view text) {
  return notation::count_line_ends(text) + (text.ends_with('\n') ? 0 : 1);
}

std::string_view line_of(std::string_view text, int number) {
  for (; number > 1; --number) text.remove_prefix(text.find('\n') + 1);
  return text.substr(0, text.find('\n'));
}

/// The source that has this line, which then counts within it.
const File* locate(const std::vector<File>& sources, int& number) {
  for (const File& source : sources) {
    const int lines = lines_in(source.text);
    if (number >= 1 && number <= lines) return &source;
    number -= lines;
  }
  return nullptr;
}

}  // namespace

std::string_view Program::line(int number) const {
  const File* source = locate(sources, number);
  return source == nullptr ? "" : line_of(source->text, number);
}

Place Program::place(int number) const {
  const File* source = locate(sources, number);
  return source == nullptr ? Place{} : Place{source->name, number};
}

int Program::first_line(std::size_t source) const {
  int number = 1;
  for (std::size_t index = 0; index < source; ++index) number += lines_in(sources[index].text);
  return number;
}

std::string Program::text() const {
  std::string all;
  for (const File& source : sources) {
    all += source.text;
    if (!source.text.ends_with('\n') && &source != &sources.back()) all += '\n';
  }
  return all;
}

std::string Program::with_places(std::string_view sentences) const {
  constexpr std::string_view word = "ine ";
  std::string result;
  for (std::size_t at = sentences.find(word); at != sentences.npos; at = sentences.find(word)) {
    const bool is_line = at > 0 && notation::to_lower(sentences[at - 1]) == 'l';
    result += notation::take(sentences, at + word.size());
    const std::string_view digits = notation::take_while(sentences, notation::is_digit);
    int number = notation::to_number(digits);
    const bool is_of_something_else = sentences.starts_with(" of ");  // Such as the output.
    const File* source = is_line && !is_of_something_else ? locate(sources, number) : nullptr;
    if (const std::string in_cell = source == nullptr ? "" : place_in_notebook(source->text, number);
        !in_cell.empty()) {
      result += in_cell;
    } else if (source != nullptr && sources.size() > 1) {
      result += std::to_string(number) + " of " + source->name;
    } else {
      result += digits;
    }
  }
  return result.append(sentences);
}

}  // namespace queens::homework
