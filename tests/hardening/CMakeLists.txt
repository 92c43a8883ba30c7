# These watch the engine from outside by wrapping calls between its own files, which needs the static library and a
# linker that can.
function(copra_add_hardening_test name)
    add_executable(${name} ${name}.c busy_game.c)
    target_include_directories(${name} PRIVATE ${PROJECT_SOURCE_DIR}/src)
    target_compile_definitions(${name} PRIVATE GALLERY_ASSETS="${PROJECT_SOURCE_DIR}/examples/gallery/assets")
    target_link_libraries(${name} PRIVATE copra_internals PkgConfig::cmocka SDL3::SDL3 Threads::Threads m)
    list(TRANSFORM ARGN PREPEND LINKER:--wrap= OUTPUT_VARIABLE wraps)
    target_link_options(${name} PRIVATE ${wraps})
    copra_set_flags(${name})
    copra_add_test(${name} ${name})
endfunction()

copra_add_hardening_test(test_engines_on_threads)
copra_add_hardening_test(test_starvation)
if(CMAKE_SYSTEM_NAME STREQUAL Linux)
    copra_add_hardening_test(test_soak cop_window_gl_function)
    copra_add_hardening_test(test_loop_hand_overs
        cop_window_gather cop_window_surface cop_director_tick cop_worker_begin cop_worker_wait_for cop_gpu_draw
        cop_gpu_present)
endif()
