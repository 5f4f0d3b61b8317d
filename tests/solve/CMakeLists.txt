find_package(hwy REQUIRED)

queens_test(solve LIBRARIES queens_solve queens_count hwy::hwy SOURCES
  engines_test.cpp
  solve_test.cpp)
target_compile_definitions(solve_test PRIVATE HWY_WANT_AVX3_DL)

set(QUEENS_CSPLIB "" CACHE PATH "A folder of CSPLib's instances to test on; see docs/solving.md")
if(QUEENS_CSPLIB)
  find_package(Python3 REQUIRED COMPONENTS Interpreter)
  add_test(NAME csplib COMMAND Python3::Interpreter ${CMAKE_CURRENT_SOURCE_DIR}/check_csplib.py
                               $<TARGET_FILE:queens_cli> ${QUEENS_CSPLIB})
endif()
