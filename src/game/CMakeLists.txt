queens_library(game USES count solve words SOURCES
  advice.cpp
  deduction.cpp
  game.cpp
  hint.cpp
  puzzle.cpp)
