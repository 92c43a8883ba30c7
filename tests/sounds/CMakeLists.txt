# It picks SDL's drivers through SDL's hints.
copra_add_program(test_sound_threads test_sound_threads.c)
target_link_libraries(test_sound_threads PRIVATE test_support)
copra_link_sdl(test_sound_threads)
copra_add_test(test_sound_threads test_sound_threads)
