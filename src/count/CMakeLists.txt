find_package(hwy REQUIRED)
find_package(TBB REQUIRED)

queens_library(count USES board SOURCES
  count.cpp
  estimate.cpp
  plan.cpp
  published.cpp
  row_plan.cpp
  unique.cpp
  workers.cpp)
target_link_libraries(queens_count PRIVATE hwy::hwy TBB::tbb)
