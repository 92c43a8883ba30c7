cmake_minimum_required(VERSION 3.22)
set(CMAKE_BUILD_TYPE RelWithDebInfo CACHE STRING "Debug, Release, RelWithDebInfo or MinSizeRel")
project(game LANGUAGES C)

# To build for the web or for another system, give the address of Copra's repository.
set(COPRA_GIT_URL "" CACHE STRING "Fetch Copra from here and build it with the game, in place of an installed one")
set(COPRA_GIT_TAG HEAD CACHE STRING "The tag, branch or commit to fetch")

if(COPRA_GIT_URL)
    include(FetchContent)
    FetchContent_Declare(copra GIT_REPOSITORY "${COPRA_GIT_URL}" GIT_TAG "${COPRA_GIT_TAG}")
    FetchContent_MakeAvailable(copra)
else()
    include(local.cmake OPTIONAL)
    find_package(copra @VERSION@ CONFIG REQUIRED HINTS "${copra_hint}")
endif()

add_executable(game main.c)
target_link_libraries(game PRIVATE copra::copra m)
copra_bundle(game ASSETS assets TITLE "@TITLE@")
