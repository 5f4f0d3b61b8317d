find_package(fmt REQUIRED)

queens_library(words USES board SOURCES
  faults.cpp
  names.cpp
  phrases.cpp)
target_link_libraries(queens_words PRIVATE fmt::fmt)
