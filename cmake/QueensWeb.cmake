# Building for the browser. The libraries that it needs are all headers, so the host's own copies serve. Only
# their folders are shown to the compiler: the rest of the host's headers would hide Emscripten's.

set(headers ${PROJECT_BINARY_DIR}/host-headers)
file(MAKE_DIRECTORY ${headers})

function(queens_use_host_headers package target header)
  find_path(${package}_HEADERS ${header} REQUIRED NO_CMAKE_FIND_ROOT_PATH
            PATHS /usr/include /usr/local/include /opt/homebrew/include $ENV{CONDA_PREFIX}/include)
  cmake_path(GET header PARENT_PATH folder)
  file(CREATE_LINK ${${package}_HEADERS}/${folder} ${headers}/${folder} SYMBOLIC)
  add_library(${target} INTERFACE IMPORTED GLOBAL)
  target_include_directories(${target} INTERFACE ${headers})
  target_compile_definitions(${target} INTERFACE ${ARGN})
  file(TOUCH ${CMAKE_FIND_PACKAGE_REDIRECTS_DIR}/${package}-config.cmake)
endfunction()

# Making any locale, as fmt and every stream do, adds 30 KB to the site's download.
queens_use_host_headers(fmt fmt::fmt fmt/format.h FMT_HEADER_ONLY FMT_STATIC_THOUSANDS_SEPARATOR=0 FMT_USE_LOCALE=0)
queens_use_host_headers(nlohmann_json nlohmann_json::nlohmann_json nlohmann/json.hpp)
queens_use_host_headers(hwy hwy::hwy hwy/highway.h HWY_COMPILE_ONLY_STATIC)

# Threads need headers that most static hosts cannot set, so each worker runs an instance of its own.
add_library(Threads::Threads INTERFACE IMPORTED GLOBAL)
file(TOUCH ${CMAKE_FIND_PACKAGE_REDIRECTS_DIR}/threads-config.cmake)

# std::stop_token is still behind -fexperimental-library.
add_compile_options(-fexperimental-library -fwasm-exceptions -msimd128)
add_link_options(-fexperimental-library -fwasm-exceptions -msimd128)
