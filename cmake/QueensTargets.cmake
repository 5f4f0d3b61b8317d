# How the project's libraries and programs are declared, and the rule that dependencies point down.

# queens_wing(WING LAYER...) names the folders of src/WING, from the lowest up.
macro(queens_wing wing)
  foreach(layer ${ARGN})
    list(APPEND QUEENS_LAYERS ${layer})
    set(QUEENS_WING_OF_${layer} ${wing})
  endforeach()
endmacro()
queens_wing(core board notation solve words)
queens_wing(counting count store audit)
queens_wing(homework recording printout judge diagnosis)
queens_wing(app lesson game draw pages)
queens_wing(homework toolchain mark)  # Above the app, which must run where no program can be started.

if(PROJECT_IS_TOP_LEVEL AND NOT QUEENS_UNITY)
  include(QueensPrecompile)
endif()

# The language level, warnings and build speed-ups that all of our own code gets.
function(queens_compile_options target)
  set_property(GLOBAL APPEND PROPERTY QUEENS_TARGETS ${target})
  target_compile_features(${target} PUBLIC cxx_std_20)
  if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
    target_compile_options(${target} PRIVATE
      -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wold-style-cast -Wnon-virtual-dtor
      -Woverloaded-virtual -Wimplicit-fallthrough -Wformat=2 -Wno-missing-field-initializers)
  endif()
  if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    # False alarms on std::string concatenation (GCC bug 105329).
    target_compile_options(${target} PRIVATE -Wno-restrict -Wno-stringop-overflow -Wno-array-bounds)
  endif()
  if(CMAKE_CXX_COMPILER_ID STREQUAL "Clang")
    # Recent versions object to the insides of libstdc++ 12's std::stable_sort.
    target_compile_options(${target} PRIVATE -Wno-deprecated-declarations)
  endif()
  if(QUEENS_UNITY AND CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
    # Both are about what happens between files. The dev preset, which joins none, keeps them on.
    target_compile_options(${target} PRIVATE -Wno-shadow $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
  endif()
  if(MINGW AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    # It stores AVX vectors on the stack as if that were aligned for them, and crashes (GCC bug 54412).
    target_compile_options(${target} PRIVATE -Wa,-muse-unaligned-vector-move -Wa,-mbig-obj)
    # Its own semaphore can miss a release, and then a stop_callback never ends.
    target_compile_definitions(${target} PUBLIC _GLIBCXX_USE_POSIX_SEMAPHORE)
  endif()
  if(EMSCRIPTEN)
    # There, size_t has 32 bits, which is plenty for the 64-bit numbers that index our containers.
    target_compile_options(${target} PRIVATE -Wno-shorten-64-to-32 -fno-pic)
  endif()
  set_target_properties(${target} PROPERTIES COMPILE_WARNING_AS_ERROR "${QUEENS_WERROR}")
endfunction()

# For code that mostly waits for the user, the disk or other code. It then compiles in two thirds of the time,
# and under the sanitizers in less than half.
function(queens_optimise_lightly target)
  if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
    target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-O1> $<$<CONFIG:Sanitize>:-O0>)
  endif()
endfunction()

# queens_library(LAYER SOURCES file... [USES layer...]) declares the target queens_LAYER.
function(queens_library layer)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;USES")
  add_library(queens_${layer} STATIC ${arg_SOURCES})
  queens_compile_options(queens_${layer})
  set_target_properties(queens_${layer} PROPERTIES POSITION_INDEPENDENT_CODE ON EXPORT_NAME ${layer})
  target_include_directories(queens_${layer} PUBLIC
    $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
    $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/src/${QUEENS_WING_OF_${layer}}>
    $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)

  list(FIND QUEENS_LAYERS ${layer} height)
  list(SUBLIST QUEENS_LAYERS 0 ${height} below)
  foreach(used IN LISTS arg_USES)
    if(NOT used IN_LIST below)
      message(FATAL_ERROR "${layer} may not use ${used}: dependencies point down")
    endif()
    target_link_libraries(queens_${layer} PUBLIC queens_${used})
  endforeach()
  queens_forbid_upward_includes(${layer} ${height})
endfunction()

# The layers of a wing share one include root, so the compiler alone would accept a header from above.
function(queens_forbid_upward_includes layer height)
  list(SUBLIST QUEENS_LAYERS ${height} -1 above)
  list(REMOVE_ITEM above ${layer})
  list(APPEND above apps)
  list(JOIN above "|" names)
  file(GLOB_RECURSE files *.cpp *.hpp)
  foreach(file IN LISTS files)
    file(STRINGS ${file} upward REGEX "^#include [\"<]((${names})/|queens/(${names})\\.hpp)")
    if(upward)
      message(FATAL_ERROR "${file} has ${upward}, but dependencies point down")
    endif()
  endforeach()
endfunction()
