# golfjudge_embed(TARGET NAME FILE...) compiles the files, one after another, into TARGET as the
# std::string_view NAME. So a page needs no other file.
function(golfjudge_embed target name)
  set(text "")
  foreach(file ${ARGN})
    get_filename_component(file ${file} ABSOLUTE)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
    file(READ ${file} content)
    string(APPEND text "${content}")
  endforeach()
  set(source ${CMAKE_CURRENT_BINARY_DIR}/embedded/${name}.cpp)
  configure_file(${CMAKE_CURRENT_FUNCTION_LIST_DIR}/embedded.cpp.in ${source} @ONLY)
  target_sources(${target} PRIVATE ${source})
  # On its own, a change of style costs no rebuild of the folder.
  set_source_files_properties(${source} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endfunction()
