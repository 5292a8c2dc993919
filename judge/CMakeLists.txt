find_package(Boost 1.74 REQUIRED CONFIG COMPONENTS program_options filesystem)
find_package(nlohmann_json REQUIRED)
find_package(tomlplusplus REQUIRED)
find_package(ZLIB REQUIRED)
# Its definitions must be those that it was built with, and only this tells them.
find_package(PkgConfig REQUIRED)
pkg_check_modules(HTTPLIB REQUIRED IMPORTED_TARGET cpp-httplib)
find_library(NETTLE_LIBRARY nettle REQUIRED)
find_library(SECCOMP_LIBRARY seccomp REQUIRED)
# Static where possible: every start would pay for loading them, and few commands read a post.
find_library(CMARK_LIBRARY NAMES libcmark-gfm.a cmark-gfm REQUIRED)
find_library(CMARK_EXTENSIONS_LIBRARY NAMES libcmark-gfm-extensions.a cmark-gfm-extensions REQUIRED)
find_library(GUMBO_LIBRARY NAMES libgumbo.a gumbo REQUIRED)
find_library(YAML_LIBRARY NAMES libyaml-cpp.a yaml-cpp REQUIRED)
find_library(MINIZIP_LIBRARY NAMES libminizip.a minizip REQUIRED)

# Sanitizers would reserve memory and start threads that a worker must not have.
file(GLOB worker_sources CONFIGURE_DEPENDS process/worker/*.cpp)
add_executable(golfjudge-worker ${worker_sources} process/wire.cpp ../reference/core/strings.cpp
                                ../reference/core/utf8.cpp)
golfjudge_common_settings(golfjudge-worker UNSANITIZED)
target_link_libraries(golfjudge-worker PRIVATE ${SECCOMP_LIBRARY})
target_link_options(golfjudge-worker PRIVATE -static-libstdc++ -static-libgcc -Wl,-z,now)
set_target_properties(golfjudge-worker PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

# A built program finds its data through these links.
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/data)
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/testdata ${PROJECT_BINARY_DIR}/data/testdata SYMBOLIC)
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/judge/languages ${PROJECT_BINARY_DIR}/data/languages SYMBOLIC)

golfjudge_folder(judge_process process USES reference_core HIDES Boost::filesystem Threads::Threads)
add_dependencies(judge_process golfjudge-worker)
golfjudge_folder(judge_base base USES reference_core HIDES nlohmann_json::nlohmann_json tomlplusplus::tomlplusplus ${NETTLE_LIBRARY})
golfjudge_folder(judge_post post USES judge_base HIDES nlohmann_json::nlohmann_json ZLIB::ZLIB
                 ${CMARK_EXTENSIONS_LIBRARY} ${CMARK_LIBRARY} ${GUMBO_LIBRARY} ${NETTLE_LIBRARY})
golfjudge_folder(judge_table table USES reference_core)
golfjudge_folder(judge_language language USES judge_post judge_process)
golfjudge_folder(judge_package package USES judge_language HIDES ${YAML_LIBRARY} ${MINIZIP_LIBRARY} ZLIB::ZLIB)
golfjudge_folder(judge_calling calling USES judge_language Threads::Threads)
golfjudge_folder(judge_execute execute USES judge_calling)
golfjudge_folder(judge_challenge challenge USES judge_execute judge_package judge_table generators_built_in generators_typed)
golfjudge_folder(judge_engine engine USES judge_challenge Threads::Threads)
golfjudge_folder(judge_app app USES judge_engine)
golfjudge_folder(judge_report report USES judge_engine nlohmann_json::nlohmann_json)
golfjudge_folder(judge_export export USES judge_engine)
include(export/templates.cmake)
include(${PROJECT_SOURCE_DIR}/scripts/cmake/embed.cmake)
golfjudge_embed(judge_report page_style report/assets/page.css)
golfjudge_embed(judge_report page_script report/assets/scene.js report/assets/painter.js
                report/assets/controls.js report/assets/viewport.js report/assets/player.js)
golfjudge_folder(judge_watch watch USES judge_app)
golfjudge_folder(judge_serve serve USES judge_app judge_report HIDES PkgConfig::HTTPLIB)
include(serve/assets/embed.cmake)
golfjudge_folder(judge_cli cli USES judge_export judge_serve judge_watch HIDES Boost::program_options)
target_compile_definitions(judge_cli PRIVATE GOLFJUDGE_VERSION="${PROJECT_VERSION}")
# Little of their code runs once a case, and this shortens their build.
if(NOT GOLFJUDGE_SANITIZE)
  foreach(folder base post table language package calling execute challenge app report export watch serve cli)
    target_compile_options(judge_${folder} PRIVATE -O1)
  endforeach()
endif()

add_executable(golfjudge cli/main.cpp)
golfjudge_common_settings(golfjudge)
target_link_libraries(golfjudge PRIVATE judge_cli)
set_target_properties(golfjudge PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
include(${PROJECT_SOURCE_DIR}/scripts/cmake/install.cmake)

# Tests of the whole program, which they run as a user would.
golfjudge_tests(judge_tests_test judge_app nlohmann_json::nlohmann_json ZLIB::ZLIB)
if(TARGET judge_tests_test)
  add_dependencies(judge_tests_test golfjudge)
endif()
