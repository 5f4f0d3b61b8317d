queens_test(count LIBRARIES queens_count SOURCES
  count_test.cpp
  layout_test.cpp
  machine_test.cpp
  plan_test.cpp)
# On its own, and with no library but GoogleTest, so that it can be cross-compiled.
queens_test(kernel LIBRARIES queens_count SOURCES
  kernel_test.cpp)
