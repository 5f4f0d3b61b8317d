find_package(nlohmann_json REQUIRED)

queens_test(program LIBRARIES queens_diagnosis queens_toolchain queens_test_support nlohmann_json::nlohmann_json
            SOURCES
  command_test.cpp
  diagnosis_test.cpp
  recording_test.cpp
  run_test.cpp)

# Always compiled, so that it cannot rot. See docs/judging.md for how to run it.
add_library(queens_fuzz_recording OBJECT fuzz_recording.cpp)
queens_compile_options(queens_fuzz_recording)
target_link_libraries(queens_fuzz_recording PUBLIC queens_diagnosis)
target_link_libraries(program_test PRIVATE queens_fuzz_recording)
if(QUEENS_FUZZ)
  add_executable(fuzz_recording)
  target_link_libraries(fuzz_recording PRIVATE queens_fuzz_recording)
  target_link_options(fuzz_recording PRIVATE -fsanitize=fuzzer)
endif()
