find_package(SQLite3 3.31 REQUIRED)
find_package(fmt REQUIRED)
find_package(Threads REQUIRED)

queens_library(store USES count SOURCES
  audit.cpp
  autosave.cpp
  count_file.cpp
  database.cpp
  done_index.cpp
  job.cpp
  layout.cpp
  ledger.cpp
  merge.cpp
  run.cpp
  schema.cpp
  writer_lock.cpp)
target_link_libraries(queens_store PRIVATE SQLite::SQLite3 fmt::fmt Threads::Threads)
queens_optimise_lightly(queens_store)
