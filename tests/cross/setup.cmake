# What the tests need on Windows, or under an emulator. tests/CMakeLists.txt includes it before it makes any.

# Compiling the tests takes most of the time, and running them little.
add_compile_options($<$<COMPILE_LANGUAGE:C>:-O0>)

if(WIN32)
    enable_language(RC)
    add_library(test_manifest OBJECT ${PROJECT_SOURCE_DIR}/cmake/windows/utf8.rc)
    link_libraries(test_manifest)
    include_directories(SYSTEM support/windows)
    add_link_options(-static)
    set(portable_scripts test_command test_command_corpus test_command_saved_files test_command_skeletons
        test_command_worlds test_frozen_flags test_gallery_loops test_lua_edits test_lua_model test_model
        test_monkey_loops test_particle_lanes test_physics_bits test_platformer_loops test_puzzle_loops
        test_replayed_saves test_shooter_loops test_skipping test_visual_studio test_wine test_wine_reruns)
    set(why_not "it needs Linux's tools, signals or compiler")
    set(needing_gl "")
else()
    add_compile_definitions(TESTS_HAVE_NO_GL)
    set(portable_scripts test_physics_bits test_simd_paths)
    set(why_not "it needs GL, or programs for the host")
    set(needing_gl test_frozen_level test_loop_hand_overs test_sdl_devices test_soak test_sound_threads
        test_error_log test_held_loops test_second_copy test_ui_clipboard
        test_inspector_input test_inspector_panels test_inspector_safety test_inspector_timeline)
    set(lacking_test_puzzle_play "installed fonts")
    set(lacking_test_puzzle_saves "installed fonts")
endif()
list(APPEND portable_scripts test_same_frames)

# A script calls a program by its bare name, so each has a stand-in that goes through the emulator.
set(stand_ins ${CMAKE_CURRENT_BINARY_DIR}/stand-ins)
list(JOIN CMAKE_CROSSCOMPILING_EMULATOR " " emulator)
foreach(name combination copra diary frozen_pong gallery junkyard keeper platformer playground probe puzzle shooter studio
        test_lua_model test_model)
    set(program ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/${name}${CMAKE_EXECUTABLE_SUFFIX})
    configure_file(cross/stand-in.sh ${stand_ins}/${name} @ONLY)
endforeach()

# Changes a test's command to one that runs here, or to one that says why it is skipped.
function(copra_adapt_test name variable)
    set(command ${${variable}})
    list(GET command 0 program)
    if(name IN_LIST needing_gl)
        set(command bash -c "echo 'skipped: it needs GL' && exit 77")
    elseif(DEFINED lacking_${name})
        set(command bash -c "echo 'skipped: it needs ${lacking_${name}}' && exit 77")
    elseif(program STREQUAL bash AND name IN_LIST portable_scripts)
        list(TRANSFORM command REPLACE "^\\$<TARGET_FILE:(.*)>$" "${stand_ins}/\\1")
        list(PREPEND command env COPRA_BIN=${stand_ins})
    elseif(program STREQUAL bash)
        set(command bash -c "echo \"skipped: ${why_not}\" && exit 77")
    endif()
    set(${variable} ${command} PARENT_SCOPE)
endfunction()
