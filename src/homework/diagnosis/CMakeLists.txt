queens_library(diagnosis USES recording judge SOURCES
  asking.cpp
  attacks.cpp
  backtracking.cpp
  diagnosis.cpp
  endless.cpp
  facts.cpp
  left_over.cpp
  replay.cpp)
queens_optimise_lightly(queens_diagnosis)
