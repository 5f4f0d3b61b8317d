find_package(nlohmann_json REQUIRED)

queens_library(recording USES notation words SOURCES
  find_board.cpp
  history.cpp
  lacks.cpp
  layouts.cpp
  overwritten.cpp
  problems.cpp
  recording.cpp
  recursion.cpp
  search.cpp
  sizes.cpp
  source/caller.cpp
  source/compiler_messages.cpp
  source/native.cpp
  source/needs.cpp
  source/notebook.cpp
  source/outline.cpp
  source/program.cpp
  source/program_from.cpp
  source/tokens.cpp
  tracks.cpp
  value.cpp)
target_link_libraries(queens_recording PRIVATE nlohmann_json::nlohmann_json)
queens_optimise_lightly(queens_recording)
