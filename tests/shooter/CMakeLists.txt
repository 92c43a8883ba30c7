# The game without its main(), so that the test can step the engine itself.
set(game ${PROJECT_SOURCE_DIR}/examples/shooter)
file(GLOB game_sources CONFIGURE_DEPENDS ${game}/*.c)
list(REMOVE_ITEM game_sources ${game}/main.c)

copra_add_program(test_shooter_play test_shooter_play.c ${game_sources})
target_include_directories(test_shooter_play PRIVATE ${PROJECT_SOURCE_DIR}/examples)
target_compile_definitions(test_shooter_play PRIVATE EXAMPLE_ASSETS="${game}/assets")
target_link_libraries(test_shooter_play PRIVATE test_support)
copra_add_test(test_shooter_play test_shooter_play)
