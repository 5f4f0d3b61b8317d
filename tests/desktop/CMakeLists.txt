if(NOT TARGET queens_window)
  return()
endif()
find_package(Qt6 REQUIRED COMPONENTS Test)

queens_test(desktop LIBRARIES queens_window queens_test_support Qt6::Test SOURCES
  files_test.cpp
  learn_test.cpp
  play_test.cpp
  window.cpp)
add_dependencies(desktop_test queens_cli queens_desktop)

# The same tests again, on a real X server.
find_program(XVFB_RUN xvfb-run)
if(XVFB_RUN)
  add_test(NAME desktop_x11 COMMAND ${XVFB_RUN} --auto-servernum "--server-args=-screen 0 1280x900x24"
                                    $<TARGET_FILE:desktop_test> --gtest_brief=1 --gtest_filter=-Export.*)
  set_tests_properties(desktop_x11 PROPERTIES TIMEOUT 900 ENVIRONMENT
    "QUEENS_TEST_PLATFORM=xcb;DBUS_SESSION_BUS_ADDRESS=disabled:;LSAN_OPTIONS=suppressions='${CMAKE_CURRENT_SOURCE_DIR}/known-leaks.txt'")
endif()
