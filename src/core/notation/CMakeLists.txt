find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)

queens_library(notation USES board SOURCES
  brackets.cpp
  chess.cpp
  chooser.cpp
  comments.cpp
  decode.cpp
  drawing.cpp
  fault_picture.cpp
  grid.cpp
  grid_marks.cpp
  json.cpp
  labels.cpp
  lists.cpp
  misfit.cpp
  pairs.cpp
  phrase.cpp
  reader.cpp
  row.cpp
  sat.cpp
  scanner.cpp
  squares.cpp
  svg.cpp
  table.cpp
  tokens.cpp
  write.cpp)
target_link_libraries(queens_notation PRIVATE fmt::fmt nlohmann_json::nlohmann_json)
