find_package(Python 3.10 REQUIRED COMPONENTS Interpreter Development.Module)
find_package(pybind11 2.10 REQUIRED CONFIG)

Python_add_library(queens_python MODULE WITH_SOABI native.cpp solution_iterator.cpp)
queens_compile_options(queens_python)
target_include_directories(queens_python PRIVATE ${PROJECT_SOURCE_DIR}/apps)
target_link_libraries(queens_python PRIVATE queens::queens queens_game pybind11::headers)

# With the Python files beside it, PYTHONPATH=BUILD/python has the package without pip.
set(package ${PROJECT_BINARY_DIR}/python/queens_workbench)
set_target_properties(queens_python PROPERTIES
  OUTPUT_NAME _native LIBRARY_OUTPUT_DIRECTORY ${package} CXX_VISIBILITY_PRESET hidden INSTALL_RPATH $ORIGIN)
file(MAKE_DIRECTORY ${package})
file(GLOB files RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/queens_workbench CONFIGURE_DEPENDS queens_workbench/*.*)
foreach(file IN LISTS files)
  file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR}/queens_workbench/${file} ${package}/${file} SYMBOLIC COPY_ON_ERROR)
endforeach()
if(LINUX)
  # Other modules in the process may carry another version of CaDiCaL.
  target_link_options(queens_python PRIVATE LINKER:--exclude-libs,ALL)
endif()

if(SKBUILD)
  # The wheel carries every shared library that it needs, but for the C and C++ runtimes.
  set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME python)
  install(TARGETS queens_python
    RUNTIME_DEPENDENCIES PRE_EXCLUDE_REGEXES "^ld-" "^lib(c|m|dl|rt|pthread|gcc_s|stdc\\+\\+)\\."
    LIBRARY DESTINATION queens_workbench)
  include(QueensNotices)
  queens_install_library_notices(queens_workbench/notices)
  file(GLOB_RECURSE QUEENS_NOTICE_pybind11 ${pybind11_DIR}/../../../../pybind11-*.dist-info/LICENSE)  # If pip brought it.
  if(NOT QUEENS_NOTICE_pybind11)
    unset(QUEENS_NOTICE_pybind11)
  endif()
  queens_install_notice(queens_workbench/notices pybind11 pybind11-dev pybind11)
endif()
