queens_test(threads LIBRARIES queens_store queens_lesson SOURCES
  threads_test.cpp)
