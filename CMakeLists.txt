cmake_minimum_required(VERSION 3.22)
project(golfjudge VERSION 1.2.0 LANGUAGES CXX DESCRIPTION "A judge and fuzzer for code-golf entries")

# Each name has a folder in reference/, generators/ and testdata/.
set(GOLFJUDGE_CHALLENGES bagatelle knight mirror pallets robozzle)

option(BUILD_TESTING "Build the tests" ON)
option(GOLFJUDGE_WERROR "Treat warnings as errors" OFF)
option(GOLFJUDGE_SANITIZE "Build with AddressSanitizer and UBSan" OFF)

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_CXX_FLAGS_RELEASE "-O2")
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

find_package(Threads REQUIRED)
find_package(fmt REQUIRED)
find_package(rapidcheck REQUIRED)
if(BUILD_TESTING)
  find_package(GTest REQUIRED)
  enable_testing()
endif()

include(scripts/cmake/folder_targets.cmake)

add_subdirectory(reference)
add_subdirectory(generators)
add_subdirectory(judge)
add_subdirectory(scripts/benchmarks)
