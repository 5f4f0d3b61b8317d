queens_library(printout USES notation words count SOURCES
  printout.cpp
  size_table.cpp
  statements.cpp)
queens_optimise_lightly(queens_printout)
