find_package(nlohmann_json REQUIRED)

queens_library(recording USES notation words SOURCES
  find_board.cpp
  layouts.cpp
  notebook.cpp
  overwritten.cpp
  program.cpp
  program_from.cpp
  recording.cpp
  recursion.cpp
  search.cpp
  sizes.cpp
  tracks.cpp
  value.cpp)
target_link_libraries(queens_recording PRIVATE nlohmann_json::nlohmann_json)
queens_optimise_lightly(queens_recording)
