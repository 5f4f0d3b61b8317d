queens_test(game LIBRARIES queens_game queens_count queens_test_support SOURCES
  brute_force.cpp
  play_test.cpp
  puzzle_test.cpp)
# The reference search is the slow part of these tests.
set_source_files_properties(brute_force.cpp PROPERTIES COMPILE_OPTIONS $<$<CXX_COMPILER_ID:GNU,Clang,AppleClang>:-O2>)
