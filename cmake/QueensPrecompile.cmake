# Precompiled headers, for builds that compile each file by itself. Targets that are compiled alike share one.

set(QUEENS_HEADERS_standard
  algorithm array atomic bit charconv chrono cmath condition_variable cstdint filesystem functional limits map memory
  mutex numeric optional set span sstream stdexcept stop_token string string_view thread unordered_map utility vector)

# Targets that link one of these libraries get its headers as well.
set(QUEENS_PRECOMPILED_LIBRARIES fmt::fmt GTest::gmock Qt6::Widgets)
set(QUEENS_HEADERS_fmt::fmt fmt/format.h fmt/ranges.h)
set(QUEENS_HEADERS_GTest::gmock gmock/gmock.h gtest/gtest.h)
set(QUEENS_HEADERS_Qt6::Widgets QAction QApplication QBoxLayout QLabel QPainter QPainterPath QWidget QtEvents)

set(CMAKE_FIND_PACKAGE_TARGETS_GLOBAL ON)  # So that the libraries that the folders find can be seen from here.

# The targets whose usage requirements reach `target`.
function(queens_libraries_seen_by target result)
  get_property(pending TARGET ${target} PROPERTY LINK_LIBRARIES)
  set(seen "")
  while(pending)
    list(POP_FRONT pending library)
    if(TARGET "${library}" AND NOT library IN_LIST seen)
      list(APPEND seen ${library})
      get_property(further TARGET ${library} PROPERTY INTERFACE_LINK_LIBRARIES)
      list(APPEND pending ${further})
    endif()
  endwhile()
  set(${result} ${seen} PARENT_SCOPE)
endfunction()

# A header that was precompiled with other options is of no use, so files with options of their own go without.
function(queens_exempt_special_sources target)
  get_target_property(folder ${target} SOURCE_DIR)
  get_target_property(sources ${target} SOURCES)
  foreach(source IN LISTS sources)
    cmake_path(ABSOLUTE_PATH source BASE_DIRECTORY ${folder})
    get_source_file_property(options ${source} TARGET_DIRECTORY ${target} COMPILE_OPTIONS)
    if(options)
      set_source_files_properties(${source} TARGET_DIRECTORY ${target} PROPERTIES SKIP_PRECOMPILE_HEADERS ON)
    endif()
  endforeach()
endfunction()

function(queens_share_precompiled_header target)
  get_property(options TARGET ${target} PROPERTY COMPILE_OPTIONS)
  get_property(definitions TARGET ${target} PROPERTY COMPILE_DEFINITIONS)
  set(headers ${QUEENS_HEADERS_standard})
  set(libraries "")
  queens_libraries_seen_by(${target} seen)
  foreach(library IN LISTS seen)
    get_property(inherited TARGET ${library} PROPERTY INTERFACE_COMPILE_OPTIONS)
    list(APPEND options ${inherited})
    get_property(inherited TARGET ${library} PROPERTY INTERFACE_COMPILE_DEFINITIONS)
    list(APPEND definitions ${inherited})
  endforeach()
  # Only the macros that the headers heed.
  list(FILTER definitions INCLUDE REGEX "^(_|QT_)")
  list(FILTER definitions EXCLUDE REGEX "_LIB$|^QT_TESTCASE")
  list(REMOVE_DUPLICATES definitions)
  # Libraries and programs can share a header only if both are position-independent in the same way.
  target_compile_options(${target} PRIVATE ${CMAKE_CXX_COMPILE_OPTIONS_PIC})
  list(APPEND options ${CMAKE_CXX_COMPILE_OPTIONS_PIC})
  list(REMOVE_DUPLICATES options)
  foreach(library IN LISTS QUEENS_PRECOMPILED_LIBRARIES)
    if(library IN_LIST seen)
      list(APPEND libraries ${library})
      list(APPEND headers ${QUEENS_HEADERS_${library}})
    endif()
  endforeach()

  string(MD5 kind "${options}${definitions} ${libraries}")
  string(SUBSTRING ${kind} 0 8 kind)
  set(owner queens_headers_${kind})
  if(NOT TARGET ${owner})
    file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/empty.cpp CONTENT "")
    add_library(${owner} OBJECT EXCLUDE_FROM_ALL ${PROJECT_BINARY_DIR}/empty.cpp)
    set_target_properties(${owner} PROPERTIES COMPILE_OPTIONS "${options}" COMPILE_DEFINITIONS "${definitions}")
    target_compile_features(${owner} PRIVATE cxx_std_20)
    target_link_libraries(${owner} PRIVATE ${libraries})
    list(TRANSFORM headers REPLACE "(.+)" "<\\1>")
    target_precompile_headers(${owner} PRIVATE ${headers})
  endif()
  target_precompile_headers(${target} REUSE_FROM ${owner})
  queens_exempt_special_sources(${target})
endfunction()

# Runs once every target has all of its sources, options and libraries.
function(queens_share_precompiled_headers)
  get_property(targets GLOBAL PROPERTY QUEENS_TARGETS)
  foreach(target IN LISTS targets)
    queens_share_precompiled_header(${target})
  endforeach()
endfunction()
cmake_language(DEFER CALL queens_share_precompiled_headers)
