add_executable(debug_bench debug_bench.cpp)
queens_compile_options(debug_bench)
target_link_libraries(debug_bench PRIVATE queens_app queens_toolchain)
target_compile_definitions(debug_bench PRIVATE QUEENS_SAMPLES="${PROJECT_SOURCE_DIR}/tests/samples/")
