find_package(fmt REQUIRED)
find_package(Threads REQUIRED)

queens_library(mark USES diagnosis toolchain SOURCES
  assignment.cpp
  classroom.cpp
  programs.cpp
  report.cpp)
queens_optimise_lightly(queens_mark)
target_link_libraries(queens_mark PRIVATE fmt::fmt Threads::Threads)
