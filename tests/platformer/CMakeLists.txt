# The game without its main(), so that the tests can step the engine themselves.
set(game ${PROJECT_SOURCE_DIR}/examples/platformer)
file(GLOB game_sources CONFIGURE_DEPENDS ${game}/*.c)
list(REMOVE_ITEM game_sources ${game}/main.c)

add_library(test_platformer_game OBJECT player.c ${game_sources})
target_compile_definitions(test_platformer_game PUBLIC EXAMPLE_ASSETS="${game}/assets")
target_link_libraries(test_platformer_game PUBLIC test_support example_common)
copra_set_flags(test_platformer_game)

foreach(name test_platformer_moves test_platformer_play)
    copra_add_program(${name} ${name}.c)
    target_link_libraries(${name} PRIVATE test_platformer_game test_support)
    copra_add_test(${name} ${name})
endforeach()
