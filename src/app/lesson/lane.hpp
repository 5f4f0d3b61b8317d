// One search at one step, as finished data. Painters and front ends show it and interpret nothing, so they
// serve any kind of search.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "lesson/picture.hpp"
#include "lesson/plot.hpp"
#include "lesson/tree.hpp"

namespace queens::lesson {

enum class Tone { plain, good, bad };

/// The card under the board: what has just happened, in words and in figures.
struct Caption {
  struct Figure {
    std::string name;
    std::string value;
  };

  std::string badge;
  Tone tone = Tone::plain;
  std::string text = {};
  std::string note = {};
  std::vector<Figure> figures = {};

  /// Adds a figure, named in the singular or the plural as the number asks.
  void count(std::uint64_t number, std::string_view noun) {
    figures.push_back({noun_for(number, noun), with_commas(number)});
  }
};

struct Code {
  std::vector<std::string> lines;
  int core = 0;              ///< How many lines should be in view together.
  int marked = -1;           ///< The line that the step performs, from 0; or -1.
  Tone tone = Tone::plain;   ///< Of that line.
  std::vector<int> waiting;  ///< The lines at which callers wait.
};

struct Call {
  enum class Standing { waiting, running, returned };

  std::string name;       ///< "search(2)"
  std::string variables;  ///< "row=2 col=1"
  std::string status;     ///< "line 7" or "↑ false"
  Standing standing = Standing::waiting;
  Tone tone = Tone::plain;
};

struct Lane {
  std::string title;
  Moment moment;
  Caption caption;
  Picture picture;
  Code code = {};
  std::vector<Call> stack = {};   ///< The outermost first.
  std::string no_stack = {};      ///< What to say if that is empty.
  Tree tree = {};                 ///< Without nodes if it was not asked for, or if there is none.
  std::optional<Plot> plot = {};  ///< In place of a tree. Without points if it was not asked for.
};

}  // namespace queens::lesson
