find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)

add_executable(queens_cli
  board_printer.cpp
  check_command.cpp
  convert_command.cpp
  desktop.cpp
  fault_words.cpp
  list_command.cpp
  main.cpp
  puzzle_command.cpp
  solve_command.cpp
  trace_command.cpp
  trace_runs.cpp
  watch_command.cpp)
queens_compile_options(queens_cli)
queens_optimise_lightly(queens_cli)
set_target_properties(queens_cli PROPERTIES OUTPUT_NAME queens)
target_link_libraries(queens_cli PRIVATE
  queens_app
  queens_counting_verbs
  queens_draw
  queens_game
  nlohmann_json::nlohmann_json)
if(QUEENS_HOMEWORK)
  target_sources(queens_cli PRIVATE
    debug_command.cpp
    mark_command.cpp)
  target_link_libraries(queens_cli PRIVATE queens_mark queens_toolchain)
else()
  target_sources(queens_cli PRIVATE without_homework.cpp)
endif()
if(WIN32)
  enable_language(RC)
  target_sources(queens_cli PRIVATE windows.rc)
endif()
install(TARGETS queens_cli)
