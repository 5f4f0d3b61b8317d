find_package(nlohmann_json REQUIRED)

queens_library(program USES board notation count solve words SOURCES
  answer.cpp
  attacks.cpp
  backtracking.cpp
  diagnosis.cpp
  endless.cpp
  find_board.cpp
  layouts.cpp
  overwritten.cpp
  printed_grids.cpp
  printed_lists.cpp
  printout.cpp
  recording.cpp
  recursion.cpp
  replay.cpp
  search.cpp
  sizes.cpp
  tracks.cpp
  value.cpp)
target_link_libraries(queens_program PRIVATE nlohmann_json::nlohmann_json)
queens_optimise_lightly(queens_program)
