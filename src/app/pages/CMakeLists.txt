find_package(nlohmann_json REQUIRED)

set(starters "")
foreach(name program.py program.c program.cpp Main.java program.js)  # In the order of Language.
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS code/starters/${name})
  file(READ code/starters/${name} text)
  string(APPEND starters "{\"${name}\", R\"starter(${text})starter\"},\n")
endforeach()
file(CONFIGURE OUTPUT starters.inc CONTENT "@starters@" @ONLY)

queens_library(pages USES notation count solve lesson game draw SOURCES
  app.cpp
  app_controls.cpp
  app_opening.cpp
  board_pad.cpp
  browse/browse_page.cpp
  browse/gallery.cpp
  code/code_controls.cpp
  code/code_page.cpp
  code/languages.cpp
  code/run.cpp
  code/runner.cpp
  context.cpp
  controls.cpp
  counter.cpp
  document.cpp
  export/sheets.cpp
  export/worksheet.cpp
  guide.cpp
  headless.cpp
  learn/experiment_panel.cpp
  learn/exports.cpp
  learn/learn_page.cpp
  learn/lists.cpp
  learn/quiz_attempts.cpp
  learn/search_page.cpp
  learn/transport.cpp
  learn/tree_pad.cpp
  learn/work_chart.cpp
  play/games.cpp
  play/play_page.cpp
  play/position.cpp
  requests.cpp
  workspace/courses.cpp
  workspace/work.cpp
  workspace/work_format.cpp
  workspace/workspace.cpp)
target_include_directories(queens_pages PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(queens_pages PRIVATE nlohmann_json::nlohmann_json)
queens_optimise_lightly(queens_pages)
