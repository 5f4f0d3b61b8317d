find_package(fmt REQUIRED)

queens_library(diagnosis USES recording judge SOURCES
  asking.cpp
  attacks.cpp
  backtracking.cpp
  calls.cpp
  cause/attempts.cpp
  cause/in_answer.cpp
  cause/in_crash.cpp
  cause/in_loop.cpp
  cause/in_search.cpp
  cause/in_test.cpp
  cause/inquiry.cpp
  diagnosis.cpp
  endless.cpp
  facts.cpp
  left_over.cpp
  other_sizes.cpp
  replay.cpp)
target_link_libraries(queens_diagnosis PRIVATE fmt::fmt)
queens_optimise_lightly(queens_diagnosis)
