find_package(hwy REQUIRED)

queens_test(solve LIBRARIES queens_solve queens_count hwy::hwy SOURCES
  engines_test.cpp
  solve_test.cpp)
target_compile_definitions(solve_test PRIVATE HWY_WANT_AVX3_DL)
