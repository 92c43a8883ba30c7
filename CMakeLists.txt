cmake_minimum_required(VERSION 3.22)

file(READ include/copra/types.h types_header)
foreach(part MAJOR MINOR PATCH)
    string(REGEX MATCH "COP_VERSION_${part} ([0-9]+)" match "${types_header}")
    list(APPEND version ${CMAKE_MATCH_1})
endforeach()
list(JOIN version . version)

# file(GLOB) would read them as a set of letters, and find none of the sources.
if(CMAKE_CURRENT_SOURCE_DIR MATCHES "\\[.*\\]")
    message(FATAL_ERROR "Copra cannot be built from ${CMAKE_CURRENT_SOURCE_DIR}, as that path has square brackets. "
        "Rename the folder or, if Copra is fetched, use a build folder elsewhere.")
endif()
project(copra VERSION ${version} DESCRIPTION "A 2D game engine in C" LANGUAGES C)

# The number in the shared library's name. It goes up when a released struct grows, whatever the version does.
set(copra_soversion 2)

option(COPRA_EXAMPLES "Build the examples" ${PROJECT_IS_TOP_LEVEL})
option(COPRA_TESTS "Build the tests and the conformance runner" ${PROJECT_IS_TOP_LEVEL})
option(COPRA_BENCH "Build the benchmark and its peer" ${PROJECT_IS_TOP_LEVEL})
option(COPRA_INSTALL "Install the libraries, the headers and the command" ${PROJECT_IS_TOP_LEVEL})
option(COPRA_WERROR "Treat warnings as errors" OFF)
set(COPRA_SANITIZE "" CACHE STRING "Sanitizers, as for -fsanitize")

# Inside a game's project, only what the game links is built.
if(NOT (PROJECT_IS_TOP_LEVEL OR COPRA_INSTALL OR COPRA_EXAMPLES OR COPRA_TESTS OR COPRA_BENCH))
    set_property(DIRECTORY PROPERTY EXCLUDE_FROM_ALL ON)
endif()
# Files have private functions of the same name, so a game's choice of a unity build cannot hold here.
set(CMAKE_UNITY_BUILD OFF)

include(cmake/flags.cmake)
include(cmake/licenses.cmake)
include(cmake/dependencies.cmake)

if(PROJECT_IS_TOP_LEVEL)
    set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
    set(CMAKE_LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)
    set(CMAKE_ARCHIVE_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)
endif()

add_subdirectory(src)
if(EMSCRIPTEN)
    include(cmake/web/engine.cmake)
elseif(WIN32)
    include(cmake/windows/engine.cmake)
endif()
include(cmake/bundle.cmake)
# A game in C that builds Copra as a part of itself fetches and compiles none of this.
if(PROJECT_IS_TOP_LEVEL)
    add_subdirectory(lua)
endif()
if(NOT EMSCRIPTEN)
    if(PROJECT_IS_TOP_LEVEL)
        add_subdirectory(tools/copra)
    endif()
    if(COPRA_INSTALL)
        include(cmake/install.cmake)
    endif()
endif()
if(COPRA_EXAMPLES OR COPRA_TESTS)
    add_subdirectory(examples)
endif()
if(COPRA_TESTS)
    enable_testing()
    add_subdirectory(tools)
    add_subdirectory(tests)
endif()
if(COPRA_BENCH)
    add_subdirectory(bench)
endif()
