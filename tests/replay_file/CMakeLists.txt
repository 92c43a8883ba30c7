# The writer and the reader are not public, so this links the library's own objects.
add_executable(test_replay_file test_replay_file.c)
target_include_directories(test_replay_file PRIVATE ${PROJECT_SOURCE_DIR}/src ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(test_replay_file PRIVATE copra_internals PkgConfig::cmocka)
copra_set_flags(test_replay_file)
copra_add_test(test_replay_file test_replay_file)
