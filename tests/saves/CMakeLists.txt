# The first gives SDL a home folder of its own.
foreach(name test_saved_files test_saved_values test_saved_disasters)
    copra_add_program(${name} ${name}.c folder.c)
    target_link_libraries(${name} PRIVATE test_support)
    copra_add_test(${name} ${name})
endforeach()
target_link_libraries(test_saved_files PRIVATE SDL3::SDL3)
