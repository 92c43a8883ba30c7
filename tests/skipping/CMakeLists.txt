add_executable(test_backlog test_backlog.c)
copra_set_flags(test_backlog)
target_include_directories(test_backlog PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(test_backlog PRIVATE copra_internals PkgConfig::cmocka)
copra_add_test(test_backlog test_backlog)

copra_add_program(studio studio.c)
copra_add_test(test_skipping bash ${CMAKE_CURRENT_SOURCE_DIR}/test_skipping.sh)
