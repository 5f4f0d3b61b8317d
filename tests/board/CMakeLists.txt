queens_test(board LIBRARIES queens_board SOURCES
  big_count_test.cpp
  check_test.cpp)
