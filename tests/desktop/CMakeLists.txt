foreach(name test_error_log test_held_loops test_second_copy)
    copra_add_program(${name} ${name}.c)
    target_link_libraries(${name} PRIVATE test_support)
    copra_link_sdl(${name})
    copra_add_test(${name} ${name})
endforeach()

if(NOT CMAKE_SYSTEM_NAME STREQUAL Linux OR CMAKE_CROSSCOMPILING)
    return()
endif()

# These stand in for a display or a driver, by wrapping the calls that the engine makes.
function(copra_add_wrapping_test name)
    add_executable(${name} ${name}.c)
    target_link_libraries(${name} PRIVATE copra_internals PkgConfig::cmocka SDL3::SDL3 Threads::Threads m)
    list(TRANSFORM ARGN PREPEND LINKER:--wrap= OUTPUT_VARIABLE wraps)
    target_link_options(${name} PRIVATE ${wraps})
    copra_set_flags(${name})
    copra_add_test(${name} ${name})
endfunction()

copra_add_wrapping_test(test_paced_loops cop_clock_now cop_clock_sleep_until SDL_GL_SwapWindow SDL_GetCurrentDisplayMode)
copra_add_wrapping_test(test_gpu_resets SDL_GL_CreateContext SDL_GL_GetProcAddress)
copra_add_test(test_gpu_resets_on_x11 bash ${CMAKE_CURRENT_SOURCE_DIR}/x11.sh)

# For scripts/test-desktops.
copra_add_program(tone tone.c)
add_executable(hiding_relay hiding_relay.c)
copra_set_flags(hiding_relay)
