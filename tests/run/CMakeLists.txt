# "copra run": its parts by themselves, and then games that are built and edited.
set(command ${PROJECT_SOURCE_DIR}/tools/copra)
add_executable(test_run_parts test_run_parts.c ${command}/run/watch.c ${command}/run/report.c ${command}/backtrace.c
    ${command}/crash_calls.c ${PROJECT_SOURCE_DIR}/lua/player/paths.c)
target_include_directories(test_run_parts PRIVATE ${command} ${PROJECT_SOURCE_DIR}/lua ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(test_run_parts PRIVATE copra_web_bundling copra_internals PkgConfig::cmocka m)
copra_set_flags(test_run_parts)
copra_add_test(test_run_parts test_run_parts)

foreach(name test_run_building test_run_editing_c test_run_editing_lua test_run_mishaps)
    copra_add_test(${name} bash ${CMAKE_CURRENT_SOURCE_DIR}/${name}.sh)
endforeach()
# These compile programs of their own, which a sanitized library could not be linked with.
if(COPRA_SANITIZE)
    set_tests_properties(test_run_building test_run_editing_c PROPERTIES DISABLED ON)
endif()
