# The notices of the libraries whose code is passed on with ours.

# queens_install_notice(DESTINATION LIBRARY PACKAGE...) takes it from the copy that this build uses, which systems keep
# under the name of the package.
function(queens_install_notice destination library)
  set(places "")
  foreach(package IN LISTS ARGN)
    list(APPEND places share/doc/${package} share/licenses/${package})
  endforeach()
  find_file(QUEENS_NOTICE_${library} NAMES copyright LICENSE LICENSE.MIT LICENSE.rst
            PATHS ${CMAKE_PREFIX_PATH} ${CMAKE_SYSTEM_PREFIX_PATH} PATH_SUFFIXES ${places} NO_DEFAULT_PATH)
  if(NOT QUEENS_NOTICE_${library})
    install(CODE "message(WARNING \"Before passing this on, name ${library}'s licence with -DQUEENS_NOTICE_${library}=FILE\")")
    return()
  endif()
  file(REAL_PATH ${QUEENS_NOTICE_${library}} notice)
  install(FILES ${notice} RENAME ${library}.txt DESTINATION ${destination})
endfunction()

# Those behind queens::queens.
function(queens_install_library_notices destination)
  queens_install_notice(${destination} CaDiCaL libcadical-dev cadical)
  queens_install_notice(${destination} fmt libfmt-dev fmt)
  queens_install_notice(${destination} Highway libhwy-dev highway)
  queens_install_notice(${destination} nlohmann-json nlohmann-json3-dev nlohmann-json json-devel)
  queens_install_notice(${destination} utfcpp libutfcpp-dev utfcpp utf8cpp-devel)
  # Debian's notice for Highway only refers to this.
  install(FILES /usr/share/common-licenses/Apache-2.0 RENAME Apache-2.0.txt DESTINATION ${destination} OPTIONAL)
endfunction()
