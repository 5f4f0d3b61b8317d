if(NOT QUEENS_MPI)
  return()
endif()
set(MPI_CXX_SKIP_MPICXX ON)
find_package(MPI QUIET COMPONENTS CXX)
if(NOT MPI_FOUND)
  message(STATUS "MPI was not found: building without queens-mpi")
  return()
endif()

add_library(queens_cluster STATIC
  channel.cpp
  coordinator.cpp
  loans.cpp
  messages.cpp
  worker.cpp)
queens_compile_options(queens_cluster)
queens_optimise_lightly(queens_cluster)
target_link_libraries(queens_cluster PUBLIC queens_counting_verbs PRIVATE MPI::MPI_CXX)

add_executable(queens_mpi main.cpp)
queens_compile_options(queens_mpi)
queens_optimise_lightly(queens_mpi)
set_target_properties(queens_mpi PROPERTIES OUTPUT_NAME queens-mpi)
target_link_libraries(queens_mpi PRIVATE queens_cluster)
install(TARGETS queens_mpi)
