# These tests compile outside the checkout, so they are slow: `ctest -LE install` leaves them out.
if(NOT UNIX)
  return()
endif()

set(scripts ${CMAKE_CURRENT_SOURCE_DIR})
set(folders ${PROJECT_SOURCE_DIR} ${PROJECT_BINARY_DIR})
add_test(NAME install_package COMMAND bash ${scripts}/from_package.sh ${folders})
add_test(NAME install_fetch COMMAND bash ${scripts}/from_clone.sh ${folders} library)
# Compiling every program again takes five minutes of a core, so this runs only with `ctest -C Thorough`.
add_test(NAME install_clone CONFIGURATIONS Thorough COMMAND bash ${scripts}/from_clone.sh ${folders} programs)

set(environment "CXX=${CMAKE_CXX_COMPILER}" "CXXFLAGS=${CMAKE_CXX_FLAGS}" "LDFLAGS=${CMAKE_EXE_LINKER_FLAGS}"
                "CMAKE_GENERATOR=${CMAKE_GENERATOR}")
set_tests_properties(install_package install_fetch install_clone PROPERTIES
  LABELS install TIMEOUT 1500 ENVIRONMENT "${environment}")
