queens_test(notation LIBRARIES queens_notation SOURCES
  property_test.cpp
  read_test.cpp
  write_test.cpp)

# The fuzz target is always compiled, so that it cannot rot. See docs/judging.md for how to run it.
option(QUEENS_FUZZ "Link the readers' fuzz target with libFuzzer (needs Clang)" OFF)
add_library(queens_fuzz_target OBJECT fuzz_read.cpp)
queens_compile_options(queens_fuzz_target)
target_link_libraries(queens_fuzz_target PUBLIC queens_notation)
if(QUEENS_FUZZ)
  add_executable(fuzz_read)
  target_link_libraries(fuzz_read PRIVATE queens_fuzz_target)
  target_link_options(fuzz_read PRIVATE -fsanitize=fuzzer)
endif()
