# Unity builds. Most of the time that a small file takes goes into the standard library's templates, so compiling
# several files as one is about three times as quick. Files keep their private names: two files are never joined if
# one mentions a name that the other keeps to itself. This reads names off the layout that clang-format gives.

set(QUEENS_FILES_IN_UNIT 12)

# Sets `declared` to the names that the text declares outside any class or function.
function(queens_declared_names text)
  string(REGEX REPLACE "\n(template <[^\n]*>|namespace [^\n=]*{)" "\n" text "${text}")
  string(REGEX REPLACE " (final|:) " "{" text "${text}")
  string(REGEX REPLACE " +([={])" "\\1" text "${text}")
  string(REGEX MATCHALL "\n[A-Za-z@][^\n({=@]*" heads "${text}")
  list(TRANSFORM heads REPLACE "^.*[^A-Za-z0-9_]" "")
  list(FILTER heads INCLUDE REGEX "[a-z]")
  set(declared ${heads} PARENT_SCOPE)
endfunction()

# Sets `private` to the file's own names, `mentioned` to those that it declares, calls or uses as types, and `leaks` if
# it has macros or using-directives, which would reach the files after it.
function(queens_read_names file)
  file(READ ${file} text)
  string(REGEX REPLACE "\\[\\[[a-z_:]*\\]\\] |//[/ ][^n\n][^\n]*" "" text "\n${text}")
  string(REGEX REPLACE "[][;\\]" "@" text "${text}")  # These mean something in CMake's lists.
  string(REGEX REPLACE "\nusing namespace std::[a-z_]*literals" "" text "${text}")
  string(REGEX MATCH "\n(#define|#undef|using namespace) " leaks "${text}")
  string(REGEX MATCH "\nnamespace {\n.*\n}  // namespace\n" unnamed "${text}")
  string(REGEX MATCHALL "\n(static|const|constexpr|using|struct|class|enum) [^\n]*" internal "${text}")
  queens_declared_names("${unnamed}${internal}")
  set(private ${declared} PARENT_SCOPE)

  queens_declared_names("${text}")
  string(REGEX MATCHALL "[^A-Za-z0-9_.:>]([A-Z][A-Za-z0-9_]*|[a-z][A-Za-z0-9_]*\\()" used "${text}")
  list(TRANSFORM used REPLACE "[^A-Za-z0-9_]" "")
  set(mentioned ${declared} ${used} PARENT_SCOPE)
  set(leaks "${leaks}" PARENT_SCOPE)
endfunction()

function(queens_overlap first second result)
  set(rest ${first})
  list(REMOVE_ITEM rest ${second})
  string(COMPARE NOTEQUAL "${rest}" "${first}" overlap)
  set(${result} ${overlap} PARENT_SCOPE)
endfunction()

# Puts each of the target's files into the first unit that has room and no clash.
function(queens_join_sources target)
  get_target_property(folder ${target} SOURCE_DIR)
  get_property(sources TARGET ${target} PROPERTY SOURCES)
  foreach(source IN LISTS sources)
    cmake_path(ABSOLUTE_PATH source BASE_DIRECTORY ${folder})
    get_source_file_property(generated ${source} TARGET_DIRECTORY ${target} GENERATED)
    if(generated OR NOT source MATCHES "\\.cpp$")
      continue()
    endif()
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${source})
    queens_read_names(${source})
    if(leaks)
      continue()
    endif()
    foreach(unit RANGE 1000)
      queens_overlap("${private}" "${mentioned_${unit}}" hides)
      queens_overlap("${private_${unit}}" "${mentioned}" is_hidden)
      list(LENGTH files_${unit} size)
      if(NOT hides AND NOT is_hidden AND size LESS QUEENS_FILES_IN_UNIT)
        list(APPEND files_${unit} ${source})
        list(APPEND private_${unit} ${private})
        list(APPEND mentioned_${unit} ${mentioned})
        set_source_files_properties(${source} TARGET_DIRECTORY ${target} PROPERTIES UNITY_GROUP ${unit})
        break()
      endif()
    endforeach()
  endforeach()
  set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
  if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
    # Both are about what happens between files. The dev preset, which joins none, keeps them on.
    target_compile_options(${target} PRIVATE -Wno-shadow $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
  endif()
endfunction()
