find_package(fmt REQUIRED)

queens_library(judge USES printout solve SOURCES
  boards_seen.cpp
  judge.cpp)
queens_optimise_lightly(queens_judge)
target_link_libraries(queens_judge PRIVATE fmt::fmt)
