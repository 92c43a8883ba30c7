# These reach what the library hides, so they link its own objects.
foreach(name test_changed_game test_taking_over)
    add_executable(${name} ${name}.c)
    target_include_directories(${name} PRIVATE ${PROJECT_SOURCE_DIR}/src)
    target_link_libraries(${name} PRIVATE copra_internals PkgConfig::cmocka)
    copra_set_flags(${name})
    copra_add_test(${name} ${name})
endforeach()

copra_add_program(rising rising.c)
copra_add_test(test_unheard_seek bash ${CMAKE_CURRENT_SOURCE_DIR}/test_unheard_seek.sh)
