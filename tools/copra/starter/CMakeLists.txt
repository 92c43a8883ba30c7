cmake_minimum_required(VERSION 3.22)
project(game LANGUAGES C)

if(NOT CMAKE_BUILD_TYPE AND EMSCRIPTEN)
    set(CMAKE_BUILD_TYPE Release)
elseif(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE RelWithDebInfo)
endif()

# To build for the web or for another system, give the address of Copra's repository.
set(COPRA_GIT_URL "" CACHE STRING "Fetch Copra from here and build it with the game, in place of an installed one")
# The commit to fetch: at first that of the Copra that wrote this file. Change it to upgrade.
if(NOT DEFINED COPRA_GIT_TAG)
    set(COPRA_GIT_TAG "@COMMIT@")
endif()

if(COPRA_GIT_URL AND COPRA_GIT_TAG STREQUAL "")
    message(FATAL_ERROR "Set COPRA_GIT_TAG in CMakeLists.txt to the commit of Copra @VERSION@ that this game is for.")
elseif(COPRA_GIT_URL)
    include(FetchContent)
    FetchContent_Declare(copra GIT_REPOSITORY "${COPRA_GIT_URL}" GIT_TAG "${COPRA_GIT_TAG}")
    FetchContent_MakeAvailable(copra)
elseif(EMSCRIPTEN)
    message(FATAL_ERROR "An installed Copra is for the desktop. Add -DCOPRA_GIT_URL=URL, or the path of a checkout.")
else()
    include(local.cmake OPTIONAL)
    find_package(copra @VERSION@ CONFIG REQUIRED HINTS "${copra_hint}")
endif()

# With Visual Studio, players then need no runtime installed.
if(NOT DEFINED CMAKE_MSVC_RUNTIME_LIBRARY)
    set(CMAKE_MSVC_RUNTIME_LIBRARY "MultiThreaded$<$<CONFIG:Debug>:Debug>")
endif()

add_executable(game main.c)
target_link_libraries(game PRIVATE copra::copra $<$<NOT:$<PLATFORM_ID:Windows>>:m>)
copra_bundle(game ASSETS assets TITLE "@TITLE@" ICON icon.png)
