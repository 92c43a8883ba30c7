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

# A run's calls are not public, so these link the library's own objects.
foreach(name test_rerun_model test_rerun_threads)
    add_executable(${name} ${name}.c folder.c run.c ../support/support.c ../support/windows.c)
    target_include_directories(${name} PRIVATE ${PROJECT_SOURCE_DIR}/src ${PROJECT_SOURCE_DIR}/tests)
    target_link_libraries(${name} PRIVATE copra_internals PkgConfig::cmocka Threads::Threads m)
    copra_set_flags(${name})
    copra_add_test(${name} ${name})
endforeach()
if(CMAKE_SYSTEM_NAME STREQUAL Linux)
    target_compile_definitions(test_rerun_model PRIVATE SKIPS_SYNCING)
    target_link_options(test_rerun_model PRIVATE LINKER:--wrap=fsync)
endif()
