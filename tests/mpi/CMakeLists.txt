if(NOT TARGET queens_mpi)
  return()
endif()

queens_test(mpi LIBRARIES queens_cluster queens_kill_drill SOURCES cluster_test.cpp)
add_dependencies(mpi_test queens_mpi)
target_compile_definitions(mpi_test PRIVATE QUEENS_MPIEXEC="${MPIEXEC_EXECUTABLE}")
