find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(Threads REQUIRED)

add_library(queens_app STATIC
  command.cpp
  interrupt.cpp
  lesson_arguments.cpp
  output.cpp
  problem_arguments.cpp
  reference.cpp
  values.cpp
  working.cpp)
queens_compile_options(queens_app)
queens_optimise_lightly(queens_app)
set_target_properties(queens_app PROPERTIES POSITION_INDEPENDENT_CODE ON)
target_include_directories(queens_app PUBLIC ${PROJECT_SOURCE_DIR}/apps)
target_link_libraries(queens_app
  PUBLIC queens_lesson queens_notation queens_solve queens_count fmt::fmt Threads::Threads
  PRIVATE CLI11::CLI11 nlohmann_json::nlohmann_json)
# Optimising CLI11 takes far longer than all the command lines that it will ever parse.
set_source_files_properties(command.cpp PROPERTIES COMPILE_OPTIONS $<$<CXX_COMPILER_ID:GNU,Clang,AppleClang>:-Og>)
