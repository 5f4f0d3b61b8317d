queens_test(cli LIBRARIES queens_app queens_test_support SOURCES
  boards_test.cpp
  count_test.cpp
  samples_test.cpp
  program_test.cpp
  streams_test.cpp
  verdict_test.cpp
  trace_test.cpp)
if(QUEENS_HOMEWORK)
  target_sources(cli_test PRIVATE output_file_test.cpp)
endif()
