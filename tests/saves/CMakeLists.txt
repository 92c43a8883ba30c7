# The first gives SDL a home folder of its own.
foreach(name test_saved_files test_saved_values test_saved_disasters)
    copra_add_program(${name} ${name}.c folder.c)
    target_link_libraries(${name} PRIVATE test_support)
    copra_add_test(${name} ${name})
endforeach()
copra_link_sdl(test_saved_files)
