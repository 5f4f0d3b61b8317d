find_package(nlohmann_json REQUIRED)

queens_test(program LIBRARIES queens_diagnosis queens_toolchain queens_test_support nlohmann_json::nlohmann_json
            SOURCES
  cause_test.cpp
  command_test.cpp
  diagnosis_test.cpp
  forms_test.cpp
  recording_test.cpp
  run_test.cpp)

queens_fuzzer(recording queens_diagnosis)
target_link_libraries(program_test PRIVATE queens_fuzz_recording)
