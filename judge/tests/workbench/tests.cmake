# The page's tests, once in each browser at each width. Debian's own Python has their modules.
if(BUILD_TESTING)
  foreach(browser chromium firefox)
    foreach(width 1280 390)
      set(name Workbench.${browser}-${width})
      add_test(NAME ${name} COMMAND /usr/bin/python3 -B ${CMAKE_CURRENT_LIST_DIR}/run.py
                                    $<TARGET_FILE:golfjudge> ${browser} ${width})
      set_tests_properties(${name} PROPERTIES TIMEOUT 900 SKIP_RETURN_CODE 77 COST 100)
    endforeach()
  endforeach()
endif()
