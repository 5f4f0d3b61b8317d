find_package(nlohmann_json REQUIRED)

add_library(queens_counting_verbs STATIC
  audit_command.cpp
  audit_words.cpp
  count_arguments.cpp
  count_command.cpp
  count_words.cpp
  recount_command.cpp
  report.cpp
  report_command.cpp
  runs_command.cpp
  status.cpp)
queens_compile_options(queens_counting_verbs)
queens_optimise_lightly(queens_counting_verbs)
target_link_libraries(queens_counting_verbs PUBLIC queens_command_line queens_audit PRIVATE nlohmann_json::nlohmann_json)
