find_package(PkgConfig REQUIRED)
pkg_check_modules(libdw REQUIRED IMPORTED_TARGET libdw)

# The recorders are built on the user's machine, so the program carries their text.
set(embedded "")
foreach(name recorder.py recorder.c libstdcxx.h steps.h values.h Instrumenter.java Recorder.java)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS recorders/${name})
  file(READ recorders/${name} text)
  string(APPEND embedded "  if (name == \"${name}\") return R\"embedded(${text})embedded\";\n")
endforeach()
file(CONFIGURE OUTPUT recorders.cpp @ONLY CONTENT [[
#include "toolchain/recorders.hpp"

std::string_view queens::toolchain::recorder_source(std::string_view name) {
@embedded@  return {};
}
]])

queens_library(toolchain USES recording SOURCES
  layout.cpp
  run.cpp
  sandbox.cpp
  toolchains.cpp
  type_table.cpp
  usage.cpp
  workshop.cpp
  ${CMAKE_CURRENT_BINARY_DIR}/recorders.cpp)
target_link_libraries(queens_toolchain PRIVATE PkgConfig::libdw)
queens_optimise_lightly(queens_toolchain)
