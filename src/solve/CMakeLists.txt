find_package(CaDiCaL REQUIRED)
find_package(hwy REQUIRED)

queens_library(solve USES board SOURCES
  blame.cpp
  completion.cpp
  cover.cpp
  cover_search.cpp
  endgame.cpp
  local_search.cpp
  look_ahead.cpp
  narrow.cpp
  ordered_search.cpp
  remainder.cpp
  sat.cpp
  solve.cpp
  textbook.cpp
  weight_bound.cpp)
target_link_libraries(queens_solve PRIVATE CaDiCaL::CaDiCaL hwy::hwy)
# Vector popcount, which Highway leaves out unless asked.
target_compile_definitions(queens_solve PRIVATE HWY_WANT_AVX3_DL)
