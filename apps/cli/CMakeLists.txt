find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)

add_executable(queens_cli
  board_printer.cpp
  check_command.cpp
  convert_command.cpp
  debug_command.cpp
  desktop.cpp
  fault_words.cpp
  list_command.cpp
  main.cpp
  mark_command.cpp
  puzzle_command.cpp
  solve_command.cpp
  trace_command.cpp
  watch_command.cpp)
queens_compile_options(queens_cli)
queens_optimise_lightly(queens_cli)
set_target_properties(queens_cli PROPERTIES OUTPUT_NAME queens)
target_link_libraries(queens_cli PRIVATE
  queens_app
  queens_counting_verbs
  queens_game
  queens_mark
  queens_toolchain
  nlohmann_json::nlohmann_json)
install(TARGETS queens_cli)
