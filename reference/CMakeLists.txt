golfjudge_folder(reference_core core USES fmt::fmt)
foreach(id IN LISTS GOLFJUDGE_CHALLENGES)
  golfjudge_folder(reference_${id} ${id} USES reference_core)
endforeach()

# Fused multiply-adds round differently, and would make the knight's search depend on the processor.
target_compile_options(reference_knight PRIVATE -ffp-contract=off)

# Unoptimised, their searches would be most of the sanitized tests' time.
if(GOLFJUDGE_SANITIZE)
  target_compile_options(reference_knight PRIVATE -O1)
  target_compile_options(reference_pallets PRIVATE -O1)
  set_target_properties(reference_knight reference_pallets PROPERTIES DISABLE_PRECOMPILE_HEADERS ON)
endif()

list(TRANSFORM GOLFJUDGE_CHALLENGES PREPEND reference_ OUTPUT_VARIABLE references)
golfjudge_tests(reference_test ${references})
