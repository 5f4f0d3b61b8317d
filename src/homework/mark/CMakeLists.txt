find_package(fmt REQUIRED)
find_package(LibArchive REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(Threads REQUIRED)
find_package(tomlplusplus REQUIRED)

queens_library(mark USES diagnosis toolchain SOURCES
  archive.cpp
  assignment.cpp
  assignment_file.cpp
  classroom.cpp
  gradebook.cpp
  marks.cpp
  outcome.cpp
  pages.cpp
  programs.cpp
  report.cpp
  student.cpp
  submission.cpp)
queens_optimise_lightly(queens_mark)
target_link_libraries(queens_mark PRIVATE
  fmt::fmt LibArchive::LibArchive nlohmann_json::nlohmann_json Threads::Threads tomlplusplus::tomlplusplus)
