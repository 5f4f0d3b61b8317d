cmake_minimum_required(VERSION 3.25)
project(queens_example LANGUAGES CXX)

set(QUEENS_GIT_URL "" CACHE STRING "Where to fetch queens from; empty to use an installed copy")
if(QUEENS_GIT_URL)
  include(FetchContent)
  FetchContent_Declare(queens GIT_REPOSITORY ${QUEENS_GIT_URL} GIT_TAG main)
  FetchContent_MakeAvailable(queens)
else()
  find_package(queens 1.0 REQUIRED)
endif()

add_executable(tour tour.cpp)
target_link_libraries(tour PRIVATE queens::queens)
