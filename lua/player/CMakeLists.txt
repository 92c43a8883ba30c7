# Runs a game's folder or zip: a library for the copra command, and a program to ship with a game.

file(GLOB sources CONFIGURE_DEPENDS *.c)
list(REMOVE_ITEM sources ${CMAKE_CURRENT_SOURCE_DIR}/main.c)
add_library(copra_lua_player STATIC ${sources})
target_link_libraries(copra_lua_player PUBLIC copra_lua_binding)
copra_set_flags(copra_lua_player)
if(NOT (WIN32 OR EMSCRIPTEN))
    find_package(Threads REQUIRED)
    target_link_libraries(copra_lua_player PRIVATE Threads::Threads)
endif()

copra_add_program(copra_player main.c)
target_link_libraries(copra_player PRIVATE copra_lua_player)
set_target_properties(copra_player PROPERTIES OUTPUT_NAME copra-player)
include(${PROJECT_SOURCE_DIR}/cmake/player.cmake)
