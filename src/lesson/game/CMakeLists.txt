add_library(queens_game STATIC
  advice.cpp
  deduction.cpp
  game.cpp
  hint.cpp
  puzzle.cpp)
queens_compile_options(queens_game)
set_target_properties(queens_game PROPERTIES POSITION_INDEPENDENT_CODE ON)
target_link_libraries(queens_game PUBLIC queens_count queens_solve queens_lesson)
