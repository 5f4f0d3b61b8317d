queens_library(board SOURCES
  big_count.cpp
  check.cpp
  cnf.cpp
  geometry.cpp
  symmetry.cpp
  version.cpp)
set_source_files_properties(version.cpp PROPERTIES COMPILE_DEFINITIONS QUEENS_VERSION="${PROJECT_VERSION}")
