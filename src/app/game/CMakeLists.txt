queens_library(game USES solve words SOURCES
  advice.cpp
  deduction.cpp
  game.cpp
  hint.cpp
  puzzle.cpp)
