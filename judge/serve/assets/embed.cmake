find_path(CODEMIRROR_FOLDER lib/codemirror.js REQUIRED
          PATHS /usr/share/javascript/codemirror /usr/share/nodejs/codemirror)
set(editor lib/codemirror addon/display/placeholder addon/edit/matchbrackets)
foreach(mode clike haskell javascript lua perl python r ruby shell)
  list(APPEND editor mode/${mode}/${mode})
endforeach()
list(TRANSFORM editor REPLACE "(.+)" "${CODEMIRROR_FOLDER}/\\1.js")

set(own ${CMAKE_CURRENT_LIST_DIR})
golfjudge_embed(judge_serve served_page ${own}/index.html)
golfjudge_embed(judge_serve served_style ${CODEMIRROR_FOLDER}/lib/codemirror.css ${own}/served.css)
golfjudge_embed(judge_serve editor_script ${editor})
golfjudge_embed(judge_serve served_script ${own}/fields.js ${own}/jobs.js ${own}/served.js)
