find_package(nlohmann_json REQUIRED)

queens_test(mark LIBRARIES queens_mark queens_test_support nlohmann_json::nlohmann_json SOURCES
  class_test.cpp
  judge_test.cpp
  limits_test.cpp
  property_test.cpp
  run_test.cpp
  verb_test.cpp)

queens_fuzzer(judge queens_judge)
