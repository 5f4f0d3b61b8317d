if(NOT TARGET queens_window)
  return()
endif()
find_package(Qt6 REQUIRED COMPONENTS Test)

add_executable(desktop_bench desktop_bench.cpp)
queens_compile_options(desktop_bench)
target_link_libraries(desktop_bench PRIVATE queens_window Qt6::Test)
