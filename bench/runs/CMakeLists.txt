find_package(fmt REQUIRED)

add_executable(store_bench store_bench.cpp)
queens_compile_options(store_bench)
target_link_libraries(store_bench PRIVATE queens_store fmt::fmt)

if(TARGET queens_cluster)
  add_executable(hand_out_bench hand_out_bench.cpp)
  queens_compile_options(hand_out_bench)
  target_link_libraries(hand_out_bench PRIVATE queens_cluster)
endif()
