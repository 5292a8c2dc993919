# One library for each source folder, and one test program for each top-level folder.
#
# A folder is compiled as one unit: its files share heavy headers, and this keeps a first build
# and the linter to minutes. So names in unnamed namespaces must differ within a folder.

add_compile_options(-Wall -Wextra -Wshadow -Wno-missing-field-initializers)
if(GOLFJUDGE_WERROR)
  add_compile_options(-Werror)
endif()

# GCC's own choice makes it collect garbage far more often than a build of a few large units needs.
add_compile_options($<$<CXX_COMPILER_ID:GNU>:--param=ggc-min-heapsize=524288>)
# -Og builds as fast as -O0, and runs much faster. With PIE, every start would relocate the checks' tables.
if(GOLFJUDGE_SANITIZE)
  set(sanitizing -Og -UNDEBUG -fsanitize=address,undefined -fno-sanitize-recover=all -fno-pie
                 $<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized>)
endif()

file(CONFIGURE OUTPUT empty_main.cpp CONTENT "int main() {}\n")
if(BUILD_TESTING AND NOT GOLFJUDGE_SANITIZE)
  add_library(empty_main OBJECT ${PROJECT_BINARY_DIR}/empty_main.cpp)
endif()

function(golfjudge_common_settings target)
  target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR})
  set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
  if(GOLFJUDGE_SANITIZE AND NOT "UNSANITIZED" IN_LIST ARGN)
    if(NOT "UNINSTRUMENTED" IN_LIST ARGN)
      target_compile_options(${target} PRIVATE ${sanitizing})
    endif()
    target_link_options(${target} PRIVATE -fsanitize=address,undefined -no-pie)
  endif()
endfunction()

# Nearly every folder needs these, and parsing them was a fifth of its time.
add_library(usual_headers OBJECT ${PROJECT_BINARY_DIR}/empty_main.cpp)
target_compile_options(usual_headers PRIVATE ${sanitizing})
target_link_libraries(usual_headers PRIVATE fmt::fmt)
target_precompile_headers(usual_headers PRIVATE <algorithm> <chrono> <condition_variable> <filesystem>
                          <functional> <map> <memory> <mutex> <optional> <set> <thread> <variant>
                          <vector> <fmt/format.h>)

# Builds every *_test.cpp under the current folder as TARGET, linked to the other arguments.
function(golfjudge_tests target)
  file(GLOB_RECURSE tests CONFIGURE_DEPENDS *_test.cpp)
  if(NOT BUILD_TESTING)
    return()
  endif()
  add_executable(${target} ${tests})
  # Optimising or instrumenting the tests' own code costs more time than it is worth. It compiles
  # alike for both builds, so that ccache does it once.
  golfjudge_common_settings(${target} UNINSTRUMENTED)
  target_compile_options(${target} PRIVATE -O0)
  target_compile_definitions(${target} PRIVATE GOLFJUDGE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
  target_link_libraries(${target} PRIVATE ${ARGN} rapidcheck GTest::gmock GTest::gtest_main)
  set_target_properties(${target} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
  include(GoogleTest)
  gtest_discover_tests(${target} DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60
                       PROPERTIES TIMEOUT 600)
endfunction()

# golfjudge_folder(TARGET FOLDER [USES target...] [HIDES target...])
# USES are visible to the folder's users; HIDES are its own business.
function(golfjudge_folder target folder)
  cmake_parse_arguments(PARSE_ARGV 2 arg "" "" "USES;HIDES")
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  list(FILTER sources EXCLUDE REGEX "(_test|/main)\\.cpp$|/${folder}/(worker|native|http|language)/")
  add_library(${target} STATIC ${sources})
  golfjudge_common_settings(${target})
  target_precompile_headers(${target} REUSE_FROM usual_headers)
  target_link_libraries(${target} PUBLIC ${arg_USES} PRIVATE ${arg_HIDES})
  # Linked whole and with only what it names, a folder can't call into one that comes after it.
  if(TARGET empty_main)
    add_executable(${target}_alone $<TARGET_OBJECTS:empty_main>)
    target_link_libraries(${target}_alone PRIVATE -Wl,--whole-archive $<TARGET_FILE:${target}>
                                                  -Wl,--no-whole-archive ${target})
  endif()
endfunction()
