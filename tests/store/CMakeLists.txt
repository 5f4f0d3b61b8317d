find_package(SQLite3 REQUIRED)
set(sqlite $<IF:$<TARGET_EXISTS:SQLite3::SQLite3>,SQLite3::SQLite3,SQLite::SQLite3>)

add_library(queens_kill_drill STATIC drill.cpp)
queens_compile_options(queens_kill_drill)
target_link_libraries(queens_kill_drill PUBLIC queens_store queens_test_support)

queens_test(store LIBRARIES queens_kill_drill ${sqlite} SOURCES
  audit_test.cpp
  damage_test.cpp
  formats_test.cpp
  mishap_test.cpp
  report_test.cpp
  runs_test.cpp)
