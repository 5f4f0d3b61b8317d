queens_library(printout USES notation words recording SOURCES
  printed_grids.cpp
  printed_lists.cpp
  printout.cpp)
queens_optimise_lightly(queens_printout)
