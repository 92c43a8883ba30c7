set(game ${PROJECT_SOURCE_DIR}/examples/puzzle)

copra_add_program(test_puzzle_rules test_puzzle_rules.c ${game}/rules.c ${game}/levels.c)
target_include_directories(test_puzzle_rules PRIVATE ${PROJECT_SOURCE_DIR}/examples)
target_link_libraries(test_puzzle_rules PRIVATE test_support)
copra_add_test(test_puzzle_rules test_puzzle_rules)

# The game without its main(), so that the test can step the engine itself.
file(GLOB game_sources CONFIGURE_DEPENDS ${game}/*.c)
list(REMOVE_ITEM game_sources ${game}/main.c)

foreach(name test_puzzle_play test_puzzle_saves)
    copra_add_program(${name} ${name}.c player.c ${game_sources})
    target_compile_definitions(${name} PRIVATE EXAMPLE_ASSETS="${game}/assets")
    target_link_libraries(${name} PRIVATE test_support example_common)
    copra_add_test(${name} ${name})
endforeach()
