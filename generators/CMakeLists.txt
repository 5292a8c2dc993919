golfjudge_folder(generators_core core USES reference_core HIDES rapidcheck)
golfjudge_folder(generators_regular regular USES generators_core)
find_package(Boost 1.74 REQUIRED CONFIG)
find_package(pegtl REQUIRED)
golfjudge_folder(generators_typed typed USES generators_core generators_regular HIDES rapidcheck Boost::headers taocpp::pegtl)
golfjudge_folder(generators_ctd ctd USES generators_core HIDES generators_typed Boost::headers)
foreach(target generators_typed generators_ctd)
  # GCC 12 sees an unset limb in Boost's big integers where there is none.
  target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized>)
endforeach()
if(NOT GOLFJUDGE_SANITIZE)
  target_compile_options(generators_typed PRIVATE -O1)
endif()

golfjudge_folder(generators_guided guided USES generators_typed HIDES rapidcheck Boost::headers)
target_compile_options(generators_guided PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized>)

golfjudge_folder(generators_text text USES generators_core)
golfjudge_folder(generators_learnt learnt USES generators_typed)

add_library(generators_built_in STATIC ${CMAKE_CURRENT_BINARY_DIR}/built_in.cpp)
golfjudge_common_settings(generators_built_in)
target_link_libraries(generators_built_in PUBLIC generators_core)

foreach(id IN LISTS GOLFJUDGE_CHALLENGES)
  golfjudge_folder(generators_${id} ${id} USES generators_core reference_${id})
  target_link_libraries(generators_built_in PRIVATE generators_${id})
  string(APPEND includes "#include \"generators/${id}/generator.hpp\"\n"
                         "#include \"reference/${id}/rules.hpp\"\n")
  string(APPEND challenges "{${id}::rules, ${id}::generator}, ")
endforeach()

file(CONFIGURE OUTPUT built_in.cpp CONTENT [[
#include "generators/built_in.hpp"
${includes}
std::vector<golfjudge::BuiltInChallenge> golfjudge::built_in_challenges() {
  return {${challenges}};
}
]])

golfjudge_tests(generators_test generators_built_in generators_ctd generators_learnt generators_guided generators_text)
