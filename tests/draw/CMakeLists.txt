queens_test(draw LIBRARIES queens_draw SOURCES
  painters_test.cpp)
