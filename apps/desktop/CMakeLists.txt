if(NOT QUEENS_DESKTOP)
  return()
endif()
find_package(Qt6 6.4 QUIET COMPONENTS Widgets Svg)
find_path(CGIF_INCLUDE_DIR cgif.h)
find_library(CGIF_LIBRARY cgif)
if(NOT Qt6_FOUND OR NOT CGIF_INCLUDE_DIR OR NOT CGIF_LIBRARY)
  message(STATUS "queens-desktop is not built: it needs Qt 6.4 (Widgets and Svg) and cgif")
  return()
endif()

# An object library, so that the icon's resource is linked into the tests and the benchmark as well.
qt_add_resources(icon icon.qrc)
add_library(queens_window OBJECT
  canvas.cpp
  controls.cpp
  driver.cpp
  export.cpp
  files.cpp
  gif.cpp
  main_window.cpp
  panel_view.cpp
  stage.cpp
  style.cpp
  ${icon})
queens_compile_options(queens_window)
target_compile_definitions(queens_window PUBLIC QT_NO_KEYWORDS)
target_include_directories(queens_window SYSTEM PRIVATE ${CGIF_INCLUDE_DIR})
target_link_libraries(queens_window PUBLIC queens_app queens_pages Qt6::Widgets Qt6::Svg ${CGIF_LIBRARY})

add_executable(queens_desktop export_arguments.cpp main.cpp)
queens_compile_options(queens_desktop)
set_target_properties(queens_desktop PROPERTIES OUTPUT_NAME queens-desktop)
target_link_libraries(queens_desktop PRIVATE queens_window)
install(TARGETS queens_desktop)
