# Writes the definition of program_commit() to OUTPUT, unless that would not change it. Also takes GIT and SOURCE.

set(commit "")
if(GIT AND EXISTS ${SOURCE}/.git)
  execute_process(COMMAND ${GIT} rev-parse --short=12 HEAD WORKING_DIRECTORY ${SOURCE}
                  OUTPUT_VARIABLE commit OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_QUIET)
  execute_process(COMMAND ${GIT} --no-optional-locks status --porcelain src/core/board src/counting/count WORKING_DIRECTORY ${SOURCE}
                  OUTPUT_VARIABLE changes ERROR_QUIET)
  if(NOT commit MATCHES "^[0-9a-f]+$")
    set(commit "")
  elseif(changes)
    string(APPEND commit -dirty)
  endif()
endif()
file(CONFIGURE OUTPUT ${OUTPUT} CONTENT "#include \"board/version.hpp\"

std::string_view queens::program_commit() { return \"${commit}\"; }
")
