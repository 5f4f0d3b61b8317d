if(NOT TARGET queens_mpi)
  return()
endif()

add_executable(faulty_rank faulty_rank.cpp)
queens_compile_options(faulty_rank)
queens_optimise_lightly(faulty_rank)
target_link_libraries(faulty_rank PRIVATE queens_cluster)

queens_test(mpi LIBRARIES queens_cluster queens_kill_drill SOURCES cluster_test.cpp loans_test.cpp)
add_dependencies(mpi_test queens_mpi faulty_rank)
target_compile_definitions(mpi_test PRIVATE QUEENS_MPIEXEC="${MPIEXEC_EXECUTABLE}")
