# The target queens::queens: the public headers and the layers behind them, installed or as a subproject.

set(QUEENS_PUBLIC_LAYERS queens_board queens_notation queens_count queens_solve)

add_library(queens_library INTERFACE)
add_library(queens::queens ALIAS queens_library)
set_target_properties(queens_library PROPERTIES EXPORT_NAME queens)
target_link_libraries(queens_library INTERFACE ${QUEENS_PUBLIC_LAYERS})

# A project that embeds queens links it statically, and has nothing of it to install.
if(NOT PROJECT_IS_TOP_LEVEL)
  return()
endif()

include(CMakePackageConfigHelpers)
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/queens)
install(TARGETS queens_library ${QUEENS_PUBLIC_LAYERS} EXPORT queens)
install(DIRECTORY include/queens TYPE INCLUDE)
install(EXPORT queens NAMESPACE queens:: FILE queens-targets.cmake DESTINATION ${package_folder})
write_basic_package_version_file(queens-config-version.cmake COMPATIBILITY SameMajorVersion)
install(FILES cmake/queens-config.cmake cmake/FindCaDiCaL.cmake ${PROJECT_BINARY_DIR}/queens-config-version.cmake
        DESTINATION ${package_folder})
