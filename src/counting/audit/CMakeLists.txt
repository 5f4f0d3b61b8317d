find_package(fmt REQUIRED)
find_package(OpenSSL REQUIRED COMPONENTS Crypto)

queens_library(audit USES store SOURCES
  audit.cpp
  batch_table.cpp
  choice.cpp
  preparation.cpp
  slices.cpp)
target_link_libraries(queens_audit PRIVATE fmt::fmt OpenSSL::Crypto)
queens_optimise_lightly(queens_audit)
