queens_test(pages LIBRARIES queens_pages SOURCES
  course_test.cpp
  export_test.cpp
  honesty_test.cpp
  local_search_test.cpp
  pages_test.cpp
  programs_test.cpp
  recording_test.cpp
  workspace_test.cpp)
