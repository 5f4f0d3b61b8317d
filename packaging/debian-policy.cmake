# Run by CPack on the staged files. Debian wants a changelog, and it and the manual pages compressed.
if(NOT CPACK_GENERATOR STREQUAL "DEB")
  return()
endif()

set(share ${CPACK_TEMPORARY_DIRECTORY}/usr/share)
execute_process(COMMAND date -R OUTPUT_VARIABLE now OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
file(WRITE ${share}/doc/queens/changelog "queens (${CPACK_PACKAGE_VERSION}) unstable; urgency=medium

  * Built from the sources, whose commits are the history.

 -- ${CPACK_PACKAGE_CONTACT}  ${now}
")
file(CHMOD ${share}/doc/queens/changelog PERMISSIONS OWNER_READ OWNER_WRITE GROUP_READ WORLD_READ)
file(GLOB pages ${share}/man/man1/*.1)
execute_process(COMMAND gzip -9n ${pages} ${share}/doc/queens/changelog COMMAND_ERROR_IS_FATAL ANY)
