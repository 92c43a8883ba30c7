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

# A run's calls are not public, so these link the library's own objects. test_support would bring in the shared one.
add_library(rerun_support OBJECT ../support/support.c ../support/windows.c)
target_include_directories(rerun_support PRIVATE ${PROJECT_SOURCE_DIR}/src ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(rerun_support PRIVATE copra_internals PkgConfig::cmocka)
copra_set_flags(rerun_support)
# They are linted as test_support's. Given two commands for one file, clang-tidy 14 misjudges its va_lists.
set_target_properties(rerun_support PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
foreach(name test_rerun_model test_rerun_threads)
    add_executable(${name} ${name}.c folder.c run.c)
    target_include_directories(${name} PRIVATE ${PROJECT_SOURCE_DIR}/src ${PROJECT_SOURCE_DIR}/tests)
    target_link_libraries(${name} PRIVATE rerun_support copra_internals PkgConfig::cmocka Threads::Threads m)
    copra_set_flags(${name})
    copra_add_test(${name} ${name})
endforeach()
if(CMAKE_SYSTEM_NAME STREQUAL Linux)
    target_compile_definitions(test_rerun_model PRIVATE SKIPS_SYNCING)
    target_link_options(test_rerun_model PRIVATE LINKER:--wrap=fsync)
endif()
