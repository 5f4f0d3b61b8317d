queens_library(diagnosis USES recording judge SOURCES
  asking.cpp
  attacks.cpp
  attempts.cpp
  backtracking.cpp
  calls.cpp
  cause.cpp
  causes_in_answer.cpp
  causes_in_search.cpp
  causes_in_test.cpp
  causes_of_a_crash.cpp
  diagnosis.cpp
  endless.cpp
  facts.cpp
  left_over.cpp
  other_sizes.cpp
  replay.cpp)
queens_optimise_lightly(queens_diagnosis)
