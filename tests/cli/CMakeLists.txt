queens_test(cli LIBRARIES queens_test_support SOURCES
  count_test.cpp
  program_test.cpp
  trace_test.cpp)
