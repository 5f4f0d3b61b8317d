queens_test(threads LIBRARIES queens_store SOURCES
  threads_test.cpp)
