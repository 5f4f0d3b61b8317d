find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)

queens_library(notation USES board SOURCES
  chess.cpp
  decode.cpp
  grid.cpp
  grid_margins.cpp
  json.cpp
  lines.cpp
  lists.cpp
  long_lists.cpp
  misfit.cpp
  param.cpp
  phrases.cpp
  prose.cpp
  read.cpp
  reader.cpp
  squares.cpp
  svg.cpp
  tokens.cpp
  write.cpp)
target_link_libraries(queens_notation PRIVATE fmt::fmt nlohmann_json::nlohmann_json)
