queens_test(lock LIBRARIES queens_store SOURCES lock_test.cpp)
if(LINUX)
  # The lock of macOS and the BSDs works here too. The linker prefers it to the library's own.
  queens_test(lock_beside LIBRARIES queens_store SOURCES
    lock_test.cpp
    ${PROJECT_SOURCE_DIR}/src/counting/store/locks/beside.cpp)
endif()
