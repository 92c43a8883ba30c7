# A game that crashes in whichever way it is told to.
copra_add_program(crasher crasher.c)
target_compile_options(crasher PRIVATE -g -O0 -UNDEBUG)

if(NOT CMAKE_CROSSCOMPILING AND NOT WIN32)
    add_executable(test_backtraces test_backtraces.c
        ${PROJECT_SOURCE_DIR}/tools/copra/backtrace.c ${PROJECT_SOURCE_DIR}/tools/copra/crash_calls.c)
    copra_set_flags(test_backtraces)
    target_include_directories(test_backtraces PRIVATE ${PROJECT_SOURCE_DIR}/src ${PROJECT_SOURCE_DIR}/tools/copra)
    target_link_libraries(test_backtraces PRIVATE copra_internals PkgConfig::cmocka m)
    add_dependencies(test_backtraces crasher)
    copra_add_test(test_backtraces test_backtraces $<TARGET_FILE:crasher>)
endif()

copra_add_program(passenger passenger.c)
copra_add_test(test_flight_recorder bash ${CMAKE_CURRENT_SOURCE_DIR}/test_flight_recorder.sh)
