find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
# Only headers, in a folder of their own, so the host's copy also serves a cross-compiler.
find_path(UTFCPP_HEADERS utf8.h PATH_SUFFIXES utf8cpp PATHS /usr/include $ENV{CONDA_PREFIX}/include REQUIRED
          NO_CMAKE_FIND_ROOT_PATH)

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
  lookalikes.cpp
  misfit.cpp
  pairs.cpp
  phrase.cpp
  reader.cpp
  records.cpp
  row.cpp
  sat.cpp
  scanner.cpp
  squares.cpp
  svg.cpp
  table.cpp
  tokens.cpp
  unicode.cpp
  write.cpp)
target_link_libraries(queens_notation PRIVATE fmt::fmt nlohmann_json::nlohmann_json)
target_include_directories(queens_notation SYSTEM PRIVATE ${UTFCPP_HEADERS})
