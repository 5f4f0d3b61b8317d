# What is installed beside the programs, and the packages that CPack makes of it all.

# Each program describes itself, so this needs programs that can run here.
function(queens_install_reference target name)
  if(CMAKE_CROSSCOMPILING AND NOT CMAKE_CROSSCOMPILING_EMULATOR)
    return()
  endif()
  add_custom_command(OUTPUT ${name}.1 ${name}.bash
    COMMAND ${target} --generate manual > ${name}.1
    COMMAND ${target} --generate bash > ${name}.bash
    DEPENDS ${target})
  add_custom_target(${target}_reference ALL DEPENDS ${name}.1 ${name}.bash)
  install(FILES ${CMAKE_CURRENT_BINARY_DIR}/${name}.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
  install(FILES ${CMAKE_CURRENT_BINARY_DIR}/${name}.bash RENAME ${name}
          DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
endfunction()

queens_install_reference(queens_cli queens)
install(DIRECTORY ../docs ../examples TYPE DOC)
install(FILES ../README.md ../LICENSE TYPE DOC)

include(QueensNotices)
queens_install_library_notices(${CMAKE_INSTALL_DOCDIR}/notices)
queens_install_notice(${CMAKE_INSTALL_DOCDIR}/notices CLI11 libcli11-dev cli11 cli11-devel)
file(READ ../LICENSE licence)
file(CONFIGURE OUTPUT copyright CONTENT "${licence}
Code from CaDiCaL, CLI11, fmt, Highway, nlohmann-json, toml++ and utfcpp is compiled in. Their
notices are in the folder notices/, beside this file.
")
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/copyright TYPE DOC)

set(recommended "")
if(QUEENS_HOMEWORK)
  queens_install_notice(${CMAKE_INSTALL_DOCDIR}/notices tomlplusplus libtomlplusplus-dev tomlplusplus tomlplusplus-devel)
  install(FILES queens.apparmor DESTINATION ${CMAKE_INSTALL_DATADIR}/queens)
  set(CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA ${CMAKE_CURRENT_SOURCE_DIR}/postinst ${CMAKE_CURRENT_SOURCE_DIR}/prerm)
  set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
  list(APPEND recommended bubblewrap)
endif()

if(TARGET queens_desktop)
  queens_install_reference(queens_desktop queens-desktop)
  install(FILES queens.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
  install(FILES queens.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
  # Qt loads these at run time, so dpkg-shlibdeps cannot see them.
  set(CPACK_DEBIAN_PACKAGE_DEPENDS qt6-qpa-plugins)
  list(APPEND recommended fonts-dejavu-core qt6-gtk-platformtheme)
endif()
list(JOIN recommended ", " CPACK_DEBIAN_PACKAGE_RECOMMENDS)

set(CPACK_DEBIAN_PACKAGE_SUGGESTS "python3, g++, default-jdk-headless, nodejs, node-acorn, libcadical-dev, libfmt-dev, libhwy-dev, nlohmann-json3-dev")
if(TARGET queens_mpi)
  # It has the options of `queens count`, and starting MPI during a build is best avoided.
  install(FILES queens-mpi.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
  string(APPEND CPACK_DEBIAN_PACKAGE_SUGGESTS ", openmpi-bin")
endif()

set(CPACK_GENERATOR TGZ)
find_program(DPKG_SHLIBDEPS dpkg-shlibdeps)
if(DPKG_SHLIBDEPS)
  list(APPEND CPACK_GENERATOR DEB)
endif()
set(CPACK_PACKAGE_CONTACT "" CACHE STRING "The maintainer that packages name, as NAME <ADDRESS>")
if(NOT CPACK_PACKAGE_CONTACT MATCHES "@")
  set(CPACK_PACKAGE_CONTACT "The queens authors <nobody@queens.invalid>")
endif()
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "workbench for the N-Queens problem")
set(CPACK_PACKAGE_DESCRIPTION "Solves, checks, lists and counts placements of N queens, and shows how
backtracking finds them: a command line, a desktop app and a C++ library.")
set(CPACK_PACKAGE_FILE_NAME queens-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_RESOURCE_FILE_LICENSE ${PROJECT_SOURCE_DIR}/LICENSE)
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_SOURCE_DIR}/debian-policy.cmake)
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION math)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
include(CPack)
