find_package(fmt REQUIRED)
find_package(Threads REQUIRED)

queens_library(mark USES notation count solve words diagnosis toolchain SOURCES
  assignment.cpp
  boards_seen.cpp
  classroom.cpp
  judge.cpp
  programs.cpp
  report.cpp
  statements.cpp)
queens_optimise_lightly(queens_mark)
target_link_libraries(queens_mark PRIVATE fmt::fmt Threads::Threads)
