# The baseline is compiled again, for this very CPU, as the record holders compile theirs. The linker then leaves out
# the library's portable copy. The product is measured as it ships.
set(baseline ${PROJECT_SOURCE_DIR}/src/counting/count/plain_colours.cpp)
include(CheckCXXCompilerFlag)
check_cxx_compiler_flag(-march=native QUEENS_HAVE_MARCH_NATIVE)
if(QUEENS_HAVE_MARCH_NATIVE)
  set_source_files_properties(${baseline} PROPERTIES COMPILE_OPTIONS -march=native)
endif()

add_executable(count_bench cluster.cpp count_bench.cpp fits.cpp pins.cpp ${baseline})
queens_compile_options(count_bench)
target_link_libraries(count_bench PRIVATE queens_app)

add_executable(count_sampler sampler.cpp)
queens_compile_options(count_sampler)
target_link_libraries(count_sampler PRIVATE queens_count)
