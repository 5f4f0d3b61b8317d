find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)

add_library(queens_board_verbs STATIC
  board_printer.cpp
  check_command.cpp
  convert_command.cpp
  fault_words.cpp
  list_command.cpp
  solve_command.cpp)
queens_compile_options(queens_board_verbs)
queens_optimise_lightly(queens_board_verbs)
target_link_libraries(queens_board_verbs PUBLIC queens_command_line queens_solve)

add_executable(queens_boards boards_main.cpp)
queens_compile_options(queens_boards)
queens_optimise_lightly(queens_boards)
set_target_properties(queens_boards PROPERTIES OUTPUT_NAME queens-boards)
target_link_libraries(queens_boards PRIVATE queens_board_verbs)

add_executable(queens_cli
  debug_command.cpp
  desktop.cpp
  mark_command.cpp
  puzzle_command.cpp
  trace_command.cpp
  watch_command.cpp
  main.cpp)
queens_compile_options(queens_cli)
queens_optimise_lightly(queens_cli)
set_target_properties(queens_cli PROPERTIES OUTPUT_NAME queens)
target_link_libraries(queens_cli PRIVATE
  queens_app
  queens_board_verbs
  queens_counting_verbs
  queens_game
  queens_run
  queens_mark
  nlohmann_json::nlohmann_json)
install(TARGETS queens_cli)
