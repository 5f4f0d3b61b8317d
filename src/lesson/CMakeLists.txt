find_package(nlohmann_json REQUIRED)
find_package(Threads REQUIRED)

# Every file in algorithms/ is an algorithm; algorithm.cpp reads this list of them.
file(GLOB algorithms CONFIGURE_DEPENDS algorithms/*.cpp)
list(TRANSFORM algorithms REPLACE ".*/([^/]*)\\.cpp$" "QUEENS_ALGORITHM(\\1)\n" OUTPUT_VARIABLE entries)
list(JOIN entries "" entries)
file(CONFIGURE OUTPUT algorithms.inc CONTENT "${entries}")

queens_library(lesson USES board words SOURCES
  ${algorithms}
  algorithm.cpp
  forward_checking.cpp
  lesson.cpp
  listing.cpp
  picture.cpp
  player.cpp
  problem.cpp
  quiz.cpp
  recursion.cpp
  recursion_words.cpp
  session.cpp
  state.cpp
  timeline.cpp
  tree.cpp)
target_include_directories(queens_lesson PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(queens_lesson PUBLIC Threads::Threads PRIVATE nlohmann_json::nlohmann_json)
