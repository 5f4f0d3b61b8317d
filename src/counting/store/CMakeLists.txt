find_package(SQLite3 3.31 REQUIRED)
find_package(fmt REQUIRED)
find_package(Threads REQUIRED)

if(WIN32)
  set(lock windows)
elseif(LINUX)
  set(lock open_file)
else()
  set(lock beside)
endif()

queens_library(store USES count SOURCES
  autosave.cpp
  count_file.cpp
  database.cpp
  done_index.cpp
  evidence.cpp
  locks/${lock}.cpp
  merge.cpp
  same_job.cpp
  saved_journal.cpp
  schema.cpp
  schema_results.cpp
  writer_lock.cpp)
# By itself, since Windows has many macros, and so that a test can link another in its place.
set_source_files_properties(locks/${lock}.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
# Newer versions of CMake have renamed the target.
set(sqlite $<IF:$<TARGET_EXISTS:SQLite3::SQLite3>,SQLite3::SQLite3,SQLite::SQLite3>)
target_link_libraries(queens_store PRIVATE ${sqlite} fmt::fmt Threads::Threads)
queens_optimise_lightly(queens_store)
