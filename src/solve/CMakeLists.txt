find_package(CaDiCaL REQUIRED)

queens_library(solve USES board SOURCES
  blame.cpp
  completion.cpp
  endgame.cpp
  local_search.cpp
  ordered_search.cpp
  remainder.cpp
  sat.cpp
  solve.cpp
  textbook.cpp)
target_link_libraries(queens_solve PRIVATE CaDiCaL::CaDiCaL)
