find_package(nlohmann_json REQUIRED)

queens_library(recording USES notation words SOURCES
  caller.cpp
  compiler_messages.cpp
  find_board.cpp
  history.cpp
  lacks.cpp
  layouts.cpp
  native.cpp
  needs.cpp
  notebook.cpp
  outline.cpp
  overwritten.cpp
  problems.cpp
  program.cpp
  program_from.cpp
  recording.cpp
  recursion.cpp
  search.cpp
  sizes.cpp
  tokens.cpp
  tracks.cpp
  value.cpp)
target_link_libraries(queens_recording PRIVATE nlohmann_json::nlohmann_json)
queens_optimise_lightly(queens_recording)
