# The site's C++. Natively it is built only for the test that compares the two builds.
if(NOT EMSCRIPTEN AND NOT QUEENS_TESTS)
  return()
endif()
find_package(nlohmann_json REQUIRED)

add_executable(queens_bridge
  bridge/bridge.cpp
  bridge/job_json.cpp
  bridge/main.cpp
  bridge/view_json.cpp)
queens_compile_options(queens_bridge)
queens_optimise_lightly(queens_bridge)
target_include_directories(queens_bridge PRIVATE ${PROJECT_SOURCE_DIR}/apps)
target_link_libraries(queens_bridge PRIVATE queens_pages nlohmann_json::nlohmann_json)

if(EMSCRIPTEN)
  set_target_properties(queens_bridge PROPERTIES OUTPUT_NAME queens SUFFIX .mjs)
  # Linking at -O2 needs a newer Binaryen than conda-forge's Emscripten brings.
  target_link_options(queens_bridge PRIVATE
    -O1 --no-entry -sASSERTIONS=0 -sENVIRONMENT=web,worker -sFILESYSTEM=0 -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=2MB
    -sINCOMING_MODULE_JS_API=wasmBinary,locateFile,print -sEXPORTED_FUNCTIONS=_queens_call,_malloc,_free
    -sEXPORTED_RUNTIME_METHODS=HEAPU8)
  # Only the search, the count and what every frame needs are worth their size in speed.
  set_source_files_properties(bridge/view_json.cpp bridge/bridge.cpp PROPERTIES COMPILE_OPTIONS -O2)
  foreach(layer lesson count)
    target_compile_options(queens_${layer} PRIVATE -O3)
  endforeach()
  set_source_files_properties(${PROJECT_SOURCE_DIR}/src/app/lesson/fields.cpp ${PROJECT_SOURCE_DIR}/src/app/lesson/link.cpp
    ${PROJECT_SOURCE_DIR}/src/app/lesson/lesson.cpp TARGET_DIRECTORY queens_lesson PROPERTIES COMPILE_OPTIONS -Oz)
endif()
