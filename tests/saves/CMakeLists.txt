foreach(name test_saved_files test_saved_values test_saved_disasters test_autosave_threads test_recorded_secrets
        test_shared_values)
    copra_add_program(${name} ${name}.c folder.c)
    target_link_libraries(${name} PRIVATE test_support)
    copra_add_test(${name} ${name})
endforeach()
# The first gives SDL a home folder of its own, and the second gives it events.
copra_link_sdl(test_saved_files)
copra_link_sdl(test_recorded_secrets)

copra_add_program(keeper keeper.c)
foreach(name test_replayed_saves test_untitled_games)
    copra_add_test(${name} bash ${CMAKE_CURRENT_SOURCE_DIR}/${name}.sh)
endforeach()
