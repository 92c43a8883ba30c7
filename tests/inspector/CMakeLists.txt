# The inspector takes only real input, so these tests push SDL's own events.
copra_add_program(test_inspector test_inspector.c)
target_link_libraries(test_inspector PRIVATE test_support)
copra_link_sdl(test_inspector)
copra_add_test(test_inspector test_inspector)

copra_add_program(specimen specimen.c)
