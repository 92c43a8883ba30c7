# The game without its main(), so that the test can step the engine itself.
set(game ${PROJECT_SOURCE_DIR}/examples/shooter)
file(GLOB game_sources CONFIGURE_DEPENDS ${game}/*.c)
list(REMOVE_ITEM game_sources ${game}/main.c)

copra_add_program(test_shooter_play test_shooter_play.c ${game_sources})
target_compile_definitions(test_shooter_play PRIVATE EXAMPLE_ASSETS="${game}/assets")
target_link_libraries(test_shooter_play PRIVATE test_support example_common)
copra_add_test(test_shooter_play test_shooter_play)

copra_add_program(test_options_screen test_options_screen.c)
target_link_libraries(test_options_screen PRIVATE test_support example_common)
copra_add_test(test_options_screen test_options_screen)
