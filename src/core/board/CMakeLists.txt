queens_library(board SOURCES
  big_count.cpp
  check.cpp
  cnf.cpp
  geometry.cpp
  symmetry.cpp
  version.cpp)
set_source_files_properties(version.cpp PROPERTIES COMPILE_DEFINITIONS QUEENS_VERSION="${PROJECT_VERSION}")

# Written again whenever the commit or the code that counts may have changed.
find_package(Git QUIET)
set(commit_inputs ${PROJECT_SOURCE_DIR}/cmake/WriteCommit.cmake)
if(GIT_FOUND AND EXISTS ${PROJECT_SOURCE_DIR}/.git)
  execute_process(COMMAND ${GIT_EXECUTABLE} rev-parse --absolute-git-dir WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
                  OUTPUT_VARIABLE git_folder OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_QUIET)
  file(GLOB history ${git_folder}/HEAD ${git_folder}/logs/HEAD)
  file(GLOB_RECURSE counting_code CONFIGURE_DEPENDS *.?pp ../../counting/count/*.?pp)
  list(APPEND commit_inputs ${history} ${counting_code})
endif()
add_custom_command(OUTPUT commit.cpp DEPENDS ${commit_inputs} COMMENT "Noting the commit" VERBATIM
  COMMAND ${CMAKE_COMMAND} -DGIT=${GIT_EXECUTABLE} -DSOURCE=${PROJECT_SOURCE_DIR}
          -DOUTPUT=${CMAKE_CURRENT_BINARY_DIR}/commit.cpp -P ${PROJECT_SOURCE_DIR}/cmake/WriteCommit.cmake)
target_sources(queens_board PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/commit.cpp)
