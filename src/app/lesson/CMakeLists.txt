find_package(nlohmann_json REQUIRED)

# Every .cpp file in algorithms/ is an algorithm; algorithm.cpp reads this list of them.
file(GLOB algorithms CONFIGURE_DEPENDS algorithms/*.cpp)
list(TRANSFORM algorithms REPLACE ".*/([^/]*)\\.cpp$" "QUEENS_ALGORITHM(\\1)\n" OUTPUT_VARIABLE entries)
list(JOIN entries "" entries)
file(CONFIGURE OUTPUT algorithms.inc CONTENT "${entries}")

foreach(name first local)
  file(READ ${name}.lesson course)
  file(CONFIGURE OUTPUT ${name}_lesson.inc CONTENT "R\"lesson(@course@)lesson\"\n" @ONLY)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${name}.lesson)
endforeach()

queens_library(lesson USES board words diagnosis SOURCES
  ${algorithms}
  algorithm.cpp
  experiment.cpp
  fields.cpp
  forward_checking.cpp
  lesson.cpp
  link.cpp
  listing.cpp
  local/helpers.cpp
  local/search.cpp
  local/track.cpp
  picture.cpp
  player.cpp
  plot.cpp
  problem.cpp
  program.cpp
  quiz.cpp
  recorded_track.cpp
  recorded_tree.cpp
  recursion.cpp
  recursion_words.cpp
  recursive_track.cpp
  safety.cpp
  search_track.cpp
  session.cpp
  session_quiz.cpp
  state.cpp
  tree.cpp)
target_include_directories(queens_lesson PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(queens_lesson PRIVATE nlohmann_json::nlohmann_json)
