# What `cmake --install` and the Debian package hold. The program looks for its worker and its data
# at these places relative to itself, so the prefix is free and the layout under it is fixed.

set(manuals ${PROJECT_BINARY_DIR}/manuals)
add_custom_command(TARGET golfjudge POST_BUILD
                   COMMAND ${CMAKE_COMMAND} -E make_directory ${manuals}
                   COMMAND golfjudge --man-page > ${manuals}/golfjudge.1
                   COMMAND golfjudge --bash-completion > ${manuals}/golfjudge.bash VERBATIM)

# Whatever the umask, every user must be able to reach the data.
set(CMAKE_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE
    GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set_target_properties(golfjudge golfjudge-worker golfjudge-http PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)

install(TARGETS golfjudge DESTINATION bin)
install(TARGETS golfjudge-worker golfjudge-http golfjudge-native DESTINATION libexec/golfjudge)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/judge/languages ${PROJECT_SOURCE_DIR}/testdata
        DESTINATION share/golfjudge PATTERN __pycache__ EXCLUDE PATTERN duels EXCLUDE
        PATTERN language-tests EXCLUDE)
install(FILES ${manuals}/golfjudge.1 DESTINATION share/man/man1)
install(FILES ${manuals}/golfjudge.bash DESTINATION share/bash-completion/completions
        RENAME golfjudge)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION share/doc/golfjudge)
install(FILES ${PROJECT_SOURCE_DIR}/README.md DESTINATION share/doc/golfjudge OPTIONAL)

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS ${CMAKE_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS})
set(CPACK_PACKAGE_CONTACT "golfjudge developers")
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR})
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
    "Runs entries in isolation on stored and generated cases, scores them in
bytes, and shrinks a failure to a small counterexample.")
set(CPACK_GOLFJUDGE_BUILD_DIR ${PROJECT_BINARY_DIR})
set(CPACK_PROJECT_CONFIG_FILE ${CMAKE_CURRENT_LIST_DIR}/debian_depends.cmake)
# An entry needs only its own language, and `golfjudge doctor` says which are missing.
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "python3")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "bash-completion, g++, gcc, nodejs, perl, ruby, swi-prolog-nox")
include(CPack)
