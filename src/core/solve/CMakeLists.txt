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
  plain_search.cpp
  remainder.cpp
  solve.cpp
  textbook.cpp
  weight_bound.cpp)
target_link_libraries(queens_solve PRIVATE hwy::hwy)
if(NOT EMSCRIPTEN)
  find_package(CaDiCaL REQUIRED)
  target_sources(queens_solve PRIVATE sat.cpp)
  target_link_libraries(queens_solve PRIVATE CaDiCaL::CaDiCaL)
endif()
# Vector popcount, which Highway leaves out unless asked.
target_compile_definitions(queens_solve PRIVATE HWY_WANT_AVX3_DL)
