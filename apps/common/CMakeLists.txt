find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_package(Threads REQUIRED)

add_library(queens_command_line STATIC
  command.cpp
  interrupt.cpp
  output.cpp
  output_file.cpp
  problem_arguments.cpp
  reference.cpp
  values.cpp
  working.cpp)
queens_compile_options(queens_command_line)
queens_optimise_lightly(queens_command_line)
set_target_properties(queens_command_line PROPERTIES POSITION_INDEPENDENT_CODE ON)
target_include_directories(queens_command_line PUBLIC ${PROJECT_SOURCE_DIR}/apps)
target_link_libraries(queens_command_line
  PUBLIC queens_notation queens_words fmt::fmt Threads::Threads
  PRIVATE CLI11::CLI11)
# Optimising CLI11 takes far longer than all the command lines that it will ever parse.
set_source_files_properties(command.cpp PROPERTIES COMPILE_OPTIONS $<$<CXX_COMPILER_ID:GNU,Clang,AppleClang>:-Og>)

add_library(queens_app STATIC lesson_arguments.cpp)
queens_compile_options(queens_app)
queens_optimise_lightly(queens_app)
set_target_properties(queens_app PROPERTIES POSITION_INDEPENDENT_CODE ON)
target_link_libraries(queens_app PUBLIC queens_command_line queens_lesson queens_solve queens_count)
