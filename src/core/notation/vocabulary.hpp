// The words that say what a number is. Text is plain, so an accented letter is "?". A stem ends in "*".
#pragma once

#include "notation/text.hpp"

namespace queens::notation {

constexpr bool matches(std::string_view word, std::initializer_list<std::string_view> stems) {
  return std::ranges::any_of(stems, [word](std::string_view stem) {
    return stem.ends_with('*') ? word.starts_with(stem.substr(0, stem.size() - 1)) : word == stem;
  });
}

constexpr bool names_row(std::string_view word) {
  return matches(word, {"row", "rows", "r", "y", "fila", "linha", "ligne", "riga", "zeile", "reihe", "rij"});
}

constexpr bool names_column(std::string_view word) {
  return matches(word, {"col", "cols", "colu*", "colon*", "c", "x", "spalte", "kolom"});
}

constexpr bool names_queens(std::string_view word) {
  return matches(word, {"queen", "queens", "reina*", "rainha*", "reine*", "regin*", "dame", "damen"});
}

/// What stands before one board: "Solution: 2413".
constexpr bool names_one_board(std::string_view word) {
  return matches(word, {"solution", "answer", "board", "queens", "result", "row", "soluci?n", "solucion",
                        "solu??o", "soluzione", "l?sung"});
}

/// What a total counts.
constexpr bool names_solutions(std::string_view word) {
  return matches(word, {"solutions", "sols", "ways", "answers", "results", "boards", "arrangements",
                        "configurations", "placements", "possibilities", "models", "soluciones", "solu??es",
                        "solucoes", "soluzioni", "l?sungen", "loesungen", "oplossingen", "solutii"});
}

/// What a statistic counts, or its unit.
constexpr bool names_effort(std::string_view word) {
  return matches(
      word, {"time",       "times",      "runtime", "elapsed",     "took",       "s",           "ms",
             "us",         "ns",         "sec*",    "milli*",      "micro*",     "nano*",       "memory",
             "node*",      "step*",      "call*",   "iteration*",  "backtracks", "attempt*",    "tries",
             "tried",      "check*",     "test*",   "explor*",     "visit*",     "examin*",     "conflict*",
             "branch*",    "move*",      "state*",  "generation*", "restart*",   "comparison*", "fitness",
             "operation*", "recursion*", "code",    "returned",    "seed"});
}

constexpr bool is_prompt(std::string_view line) {
  return matches(take_word(line, " \t:"),
                 {"enter", "input", "please", "type", "give", "how", "what", "choose", "press", "ingres*",
                  "introdu*", "digite", "entrez", "inserisci", "geben"});
}

/// Typed input is not echoed into a file, so the answer goes on where its prompt ends.
constexpr std::string_view without_prompt(std::string_view line) {
  if (!is_prompt(line)) return line;
  for (std::size_t i = 0; i < line.size(); ++i) {
    const bool ends_question = line[i] == '?' && (i + 1 == line.size() || !is_letter(line[i + 1]));
    if (line[i] == ':' || ends_question) return line.substr(i + 1);
  }
  return line;
}

}  // namespace queens::notation
