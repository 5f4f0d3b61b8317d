find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)

queens_library(notation USES board SOURCES
  chess.cpp
  chooser.cpp
  decode.cpp
  grid.cpp
  grid_marks.cpp
  json.cpp
  lists.cpp
  misfit.cpp
  phrase.cpp
  phrase_cells.cpp
  phrase_pairs.cpp
  reader.cpp
  scanner.cpp
  squares.cpp
  svg.cpp
  tokens.cpp
  write.cpp)
target_link_libraries(queens_notation PRIVATE fmt::fmt nlohmann_json::nlohmann_json)
