find_package(PkgConfig REQUIRED)
pkg_check_modules(libdw REQUIRED IMPORTED_TARGET libdw)

# The recorders are built on the user's machine, so the program carries their text.
set(embedded "")
file(GLOB_RECURSE names RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/recorders CONFIGURE_DEPENDS
     recorders/*.py recorders/*.c recorders/*.h recorders/*.java recorders/*.mjs)
foreach(name IN LISTS names)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS recorders/${name})
  file(READ recorders/${name} text)
  string(APPEND embedded "    {\"${name}\", R\"embedded(${text})embedded\"},\n")
endforeach()
file(CONFIGURE OUTPUT recorders.cpp @ONLY CONTENT [[
#include "toolchain/recorders.hpp"

std::vector<std::pair<std::string_view, std::string_view>> queens::toolchain::recorder_files() {
  return {
@embedded@  };
}
]])

queens_library(toolchain USES recording SOURCES
  layout.cpp
  load.cpp
  run.cpp
  sandbox.cpp
  toolchains.cpp
  type_table.cpp
  usage.cpp
  workshop.cpp
  ${CMAKE_CURRENT_BINARY_DIR}/recorders.cpp)
target_link_libraries(queens_toolchain PRIVATE PkgConfig::libdw)
queens_optimise_lightly(queens_toolchain)
