find_package(hwy REQUIRED)
find_package(Threads REQUIRED)

queens_library(count USES board solve SOURCES
  colour_plan.cpp
  count.cpp
  crew.cpp
  dealer.cpp
  estimate.cpp
  families.cpp
  job.cpp
  kernel/deal.cpp
  kernel/group.cpp
  kernel/grouping.cpp
  kernel/halves.cpp
  kernel/halves_kernel.cpp
  kernel/inner_list.cpp
  kernel/necklace_kernel.cpp
  kernel/outer_list.cpp
  kernel/quarter.cpp
  kernel/set_kernel.cpp
  kernel/shape_counts.cpp
  kernel/shapes.cpp
  kernel/squares.cpp
  kernel/table.cpp
  kernel/vector_steps.cpp
  layout.cpp
  ledger.cpp
  listing_plan.cpp
  machine.cpp
  necklace.cpp
  numbering.cpp
  numberings/colours_1.cpp
  numberings/colours_2.cpp
  numberings/colours_3.cpp
  numberings/rows_1.cpp
  numberings/rows_2.cpp
  numberings/shared.cpp
  plain_colours.cpp
  plan.cpp
  published.cpp
  row_plan.cpp
  run.cpp
  sample.cpp
  share.cpp
  shift.cpp
  tiling.cpp
  unique.cpp
  workers.cpp)
target_link_libraries(queens_count PRIVATE hwy::hwy Threads::Threads)

# AVX3_DL has the byte popcount. Scalable vectors are left out because the kernel keeps vectors in arrays;
# those CPUs run NEON or the fallback.
set_source_files_properties(kernel/vector_steps.cpp PROPERTIES COMPILE_DEFINITIONS
  "HWY_WANT_AVX3_DL;HWY_DISABLED_TARGETS=(HWY_SSSE3|HWY_SVE|HWY_SVE2|HWY_SVE_256|HWY_SVE2_128|HWY_RVV)")
# The parts of a count must choose the same plan and batches, however their machines round.
if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
  target_compile_options(queens_count PRIVATE -ffp-contract=off)
endif()
# The benchmark links its own copy in place of this file.
set_source_files_properties(plain_colours.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
if(WIN32)
  set_source_files_properties(machine.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)  # For the macros of windows.h.
endif()
