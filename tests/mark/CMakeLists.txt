find_package(nlohmann_json REQUIRED)

queens_test(mark LIBRARIES queens_mark queens_test_support nlohmann_json::nlohmann_json SOURCES
  judge_test.cpp
  property_test.cpp
  run_test.cpp
  verb_test.cpp)

# Always compiled, so that it cannot rot. See docs/judging.md for how to run it.
add_library(queens_fuzz_judge OBJECT fuzz_judge.cpp)
queens_compile_options(queens_fuzz_judge)
target_link_libraries(queens_fuzz_judge PUBLIC queens_judge)
if(QUEENS_FUZZ)
  add_executable(fuzz_judge)
  target_link_libraries(fuzz_judge PRIVATE queens_fuzz_judge)
  target_link_options(fuzz_judge PRIVATE -fsanitize=fuzzer)
endif()
