# Both tests compile outside the checkout, so they are slow: `ctest -LE install` leaves them out.
if(NOT QUEENS_APPS OR NOT UNIX)
  return()
endif()

foreach(origin IN ITEMS package clone)
  add_test(NAME install_${origin}
    COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/from_${origin}.sh ${PROJECT_SOURCE_DIR} ${PROJECT_BINARY_DIR})
  set(environment "CXX=${CMAKE_CXX_COMPILER}" "CXXFLAGS=${CMAKE_CXX_FLAGS}" "LDFLAGS=${CMAKE_EXE_LINKER_FLAGS}"
                  "CMAKE_CXX_COMPILER_LAUNCHER=${CMAKE_CXX_COMPILER_LAUNCHER}" "CMAKE_GENERATOR=${CMAKE_GENERATOR}")
  set_tests_properties(install_${origin} PROPERTIES LABELS install TIMEOUT 1500 ENVIRONMENT "${environment}")
endforeach()
