# Run by CPack: asks dpkg which packages hold the programs' libraries. CPack's own SHLIBDEPS option
# would first start `file` on every stored case, which takes far longer than all the rest.
if(NOT CPACK_GENERATOR STREQUAL "DEB")
  return()
endif()

set(build ${CPACK_GOLFJUDGE_BUILD_DIR})
file(WRITE ${build}/shlibdeps/debian/control "")
execute_process(COMMAND dpkg-shlibdeps -O ${build}/golfjudge ${build}/golfjudge-worker
                        ${build}/golfjudge-http.so
                WORKING_DIRECTORY ${build}/shlibdeps OUTPUT_VARIABLE found ERROR_VARIABLE trouble)
if(NOT found MATCHES "shlibs:Depends=([^\n]+)")
  message(FATAL_ERROR "dpkg-shlibdeps, from the package dpkg-dev, found no dependencies: ${trouble}")
endif()
set(CPACK_DEBIAN_PACKAGE_DEPENDS ${CMAKE_MATCH_1})
