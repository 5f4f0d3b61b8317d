find_package(nlohmann_json REQUIRED)

file(READ code/starter.py starter)
file(CONFIGURE OUTPUT starter.inc CONTENT "R\"python(@starter@)python\"\n" @ONLY)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS code/starter.py)

queens_library(pages USES notation count solve lesson game draw SOURCES
  app.cpp
  app_controls.cpp
  app_opening.cpp
  board_pad.cpp
  browse/browse_page.cpp
  browse/gallery.cpp
  code/code_page.cpp
  code/run.cpp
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
