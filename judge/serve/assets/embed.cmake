find_path(CODEMIRROR_FOLDER lib/codemirror.js REQUIRED
          PATHS /usr/share/javascript/codemirror /usr/share/nodejs/codemirror)
set(editor lib/codemirror addon/display/placeholder addon/edit/matchbrackets addon/edit/trailingspace
           addon/mode/simple)
foreach(mode xml css javascript htmlmixed apl brainfuck clike clojure commonlisp crystal go haskell
             julia lua mathematica mllike octave perl php powershell python r ruby rust shell)
  list(APPEND editor mode/${mode}/${mode})
endforeach()
list(TRANSFORM editor REPLACE "(.+)" "${CODEMIRROR_FOLDER}/\\1.js")
golfjudge_embed(judge_serve editor_script ${editor})
golfjudge_embed(judge_serve editor_style ${CODEMIRROR_FOLDER}/lib/codemirror.css)

# The page's own files become one text, which page_files.cpp takes apart.
set(own ${CMAKE_CURRENT_LIST_DIR})
file(GLOB_RECURSE assets CONFIGURE_DEPENDS RELATIVE ${own} ${own}/*.html ${own}/*.css ${own}/*.js)
string(ASCII 30 record_separator)
set(records "")
foreach(asset IN LISTS assets)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${own}/${asset})
  file(READ ${own}/${asset} content)
  string(APPEND records "${asset}${record_separator}${content}${record_separator}")
endforeach()
file(CONFIGURE OUTPUT served_files.txt CONTENT "@records@" @ONLY)
golfjudge_embed(judge_serve served_files ${CMAKE_CURRENT_BINARY_DIR}/served_files.txt)
