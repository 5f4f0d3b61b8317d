queens_library(diagnosis USES count solve recording printout SOURCES
  answer.cpp
  attacks.cpp
  backtracking.cpp
  diagnosis.cpp
  endless.cpp
  replay.cpp)
queens_optimise_lightly(queens_diagnosis)
