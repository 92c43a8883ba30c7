copra_add_program(playground playground.c)
copra_add_test(test_monkey_loops bash ${CMAKE_CURRENT_SOURCE_DIR}/test_monkey_loops.sh)
copra_add_test(test_monkey_runs bash ${CMAKE_CURRENT_SOURCE_DIR}/test_monkey_runs.sh)
copra_add_test(test_monkey_window bash ${CMAKE_CURRENT_SOURCE_DIR}/test_monkey_window.sh)
copra_add_test(test_monkey_examples bash ${CMAKE_CURRENT_SOURCE_DIR}/test_monkey_examples.sh)

# It reads the monkey's signals from a recording, and the reader is not public.
add_executable(test_monkey_devices test_monkey_devices.c)
target_include_directories(test_monkey_devices PRIVATE ${PROJECT_SOURCE_DIR}/src ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(test_monkey_devices PRIVATE copra_internals PkgConfig::cmocka)
copra_set_flags(test_monkey_devices)
copra_add_test(test_monkey_devices test_monkey_devices)
