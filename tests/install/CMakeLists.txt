# The starter's own main() hands its def to the test, in place of running it.
copra_add_program(test_starter_play test_starter_play.c ${PROJECT_SOURCE_DIR}/tools/copra/starter/main.c)
target_link_libraries(test_starter_play PRIVATE PkgConfig::cmocka)
target_compile_definitions(test_starter_play PRIVATE
    cop_app_run=test_starter STARTER_ASSETS="${PROJECT_SOURCE_DIR}/tools/copra/starter/assets")
copra_add_test(test_starter_play test_starter_play)

# test_find_package builds this. Compiling it here too puts it under the warnings and the linter.
add_library(same_names OBJECT same_names.c)
target_link_libraries(same_names PRIVATE copra::copra)
copra_set_flags(same_names)

# The scripts build programs of their own for this machine, which a sanitized library could not be linked with.
if(COPRA_SANITIZE OR CMAKE_CROSSCOMPILING OR NOT CMAKE_SYSTEM_NAME STREQUAL Linux OR NOT TARGET copra_command)
    return()
endif()
file(GLOB scripts CONFIGURE_DEPENDS test_*.sh)
foreach(script ${scripts})
    cmake_path(GET script STEM name)
    copra_add_test(${name} bash ${script})
endforeach()
