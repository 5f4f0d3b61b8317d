queens_test(notation LIBRARIES queens_notation SOURCES
  property_test.cpp
  read_test.cpp
  write_test.cpp)

queens_fuzzer(read queens_notation)
