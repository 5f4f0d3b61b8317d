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
  # Binaryen's optimiser by itself does work, and makes the download a tenth smaller.
  execute_process(COMMAND ${EMSCRIPTEN_ROOT_PATH}/em-config BINARYEN_ROOT OUTPUT_VARIABLE binaryen
                  OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
  set(features simd exception-handling bulk-memory sign-ext mutable-globals nontrapping-float-to-int multivalue
      reference-types)
  list(TRANSFORM features PREPEND --enable-)
  set(wasm $<TARGET_FILE_DIR:queens_bridge>/queens.wasm)
  add_custom_command(TARGET queens_bridge POST_BUILD COMMAND ${binaryen}/bin/wasm-opt -Oz ${features} ${wasm} -o ${wasm})
  # Only the recursive searches, the count and what every frame needs are worth their size in speed.
  set_source_files_properties(bridge/view_json.cpp bridge/bridge.cpp PROPERTIES COMPILE_OPTIONS -O2)
  target_compile_options(queens_count PRIVATE -Os)
  set_source_files_properties(${PROJECT_SOURCE_DIR}/src/counting/count/kernel/vector_steps.cpp
                              TARGET_DIRECTORY queens_count PROPERTIES COMPILE_OPTIONS -O3)
  set(recursion algorithms/backtrack algorithms/fewest algorithms/forward forward_checking recursion recursive_track
      state tree)
  list(TRANSFORM recursion REPLACE ".+" "${PROJECT_SOURCE_DIR}/src/app/lesson/\\0.cpp")
  set_source_files_properties(${recursion} TARGET_DIRECTORY queens_lesson PROPERTIES COMPILE_OPTIONS -O3)
endif()
