if(NOT TARGET queens_python)
  return()
endif()
find_package(Python REQUIRED COMPONENTS Interpreter)

add_test(NAME python COMMAND Python::Interpreter -B -m unittest discover -s ${CMAKE_CURRENT_SOURCE_DIR})
set_tests_properties(python PROPERTIES TIMEOUT 900 ENVIRONMENT
  "PYTHONPATH=${PROJECT_BINARY_DIR}/python;QUEENS_PROGRAM=$<TARGET_FILE:queens_cli>")
