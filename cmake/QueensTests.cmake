find_package(GTest REQUIRED)
find_path(RAPIDCHECK_INCLUDE_DIR rapidcheck.h REQUIRED)
find_library(RAPIDCHECK_LIBRARY rapidcheck REQUIRED)

# queens_test(NAME SOURCES file... LIBRARIES target...) declares the GoogleTest program NAME_test.
function(queens_test name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;LIBRARIES")
  add_executable(${name}_test ${arg_SOURCES})
  queens_compile_options(${name}_test)
  target_include_directories(${name}_test PRIVATE ${PROJECT_SOURCE_DIR}/tests)
  target_include_directories(${name}_test SYSTEM PRIVATE ${RAPIDCHECK_INCLUDE_DIR})
  target_link_libraries(${name}_test PRIVATE ${arg_LIBRARIES} GTest::gmock GTest::gtest_main ${RAPIDCHECK_LIBRARY})
  target_compile_definitions(${name}_test PRIVATE QUEENS_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
  # Optimising assertion macros takes several times longer than running them.
  if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
    target_compile_options(${name}_test PRIVATE -O0)
  endif()
  add_test(NAME ${name} COMMAND ${name}_test --gtest_brief=1)
  set_tests_properties(${name} PROPERTIES ENVIRONMENT "RC_PARAMS=seed=1" TIMEOUT 900)
endfunction()

option(QUEENS_FUZZ "Link the fuzz targets with libFuzzer (needs Clang)" OFF)

# queens_fuzzer(NAME LIBRARY) compiles fuzz_NAME.cpp in every build, so that it cannot rot. docs/judging.md says how
# to run it.
function(queens_fuzzer name library)
  add_library(queens_fuzz_${name} OBJECT fuzz_${name}.cpp)
  queens_compile_options(queens_fuzz_${name})
  target_link_libraries(queens_fuzz_${name} PUBLIC ${library})
  if(QUEENS_FUZZ)
    add_executable(fuzz_${name})
    target_link_libraries(fuzz_${name} PRIVATE queens_fuzz_${name})
    target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
  endif()
endfunction()
