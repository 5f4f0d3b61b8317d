queens_test(lesson LIBRARIES queens_lesson queens_test_support SOURCES
  algorithm_test.cpp
  lesson_test.cpp
  listing_test.cpp
  local_search_test.cpp
  session_test.cpp)
set_source_files_properties(listing_test.cpp PROPERTIES COMPILE_DEFINITIONS QUEENS_COMPILER="${CMAKE_CXX_COMPILER}")
