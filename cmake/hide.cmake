# Hides the static library's internals, so that a game may have a Chipmunk of its own, or a name like one of ours.

# Sets `result` to what the archive should hold: the objects linked into one whose hidden symbols are local or, where
# the toolchain cannot do that, the objects themselves. Windows and the web have no such partial link, and objects that
# are sanitized or left for link-time optimisation do not survive it.
function(copra_hide_internals result)
    set(${result} ${ARGN} PARENT_SCOPE)
    if(COPRA_SANITIZE OR CMAKE_INTERPROCEDURAL_OPTIMIZATION OR CMAKE_C_FLAGS MATCHES "-flto|-fsanitize")
        return()
    endif()

    get_property(has_configurations GLOBAL PROPERTY GENERATOR_IS_MULTI_CONFIG)
    if(has_configurations)
        set(whole ${CMAKE_CURRENT_BINARY_DIR}/copra-$<CONFIG>.o)
    else()
        set(whole ${CMAKE_CURRENT_BINARY_DIR}/copra.o)
    endif()
    list(LENGTH CMAKE_OSX_ARCHITECTURES architecture_count)
    if(APPLE AND architecture_count LESS 2 AND NOT XCODE)
        # Apple's linker makes hidden symbols local by itself.
        set(commands COMMAND ${CMAKE_LINKER} -r -o ${whole} ${ARGN})
    elseif(CMAKE_EXECUTABLE_FORMAT STREQUAL ELF AND CMAKE_OBJCOPY)
        # A helper in a section group, as on 32-bit x86, would otherwise be dropped in favour of the game's copy.
        execute_process(COMMAND ${CMAKE_LINKER} --help OUTPUT_VARIABLE help ERROR_QUIET)
        string(REGEX MATCH "--force-group-allocation" ungroup "${help}")
        set(commands
            COMMAND ${CMAKE_LINKER} -r ${ungroup} -o ${whole} ${ARGN}
            COMMAND ${CMAKE_OBJCOPY} --localize-hidden ${whole})
    else()
        return()
    endif()

    # Naming the targets as well keeps make from looking for their objects too early.
    string(REGEX REPLACE "\\$<TARGET_OBJECTS:([^>]+)>" "\\1" targets "${ARGN}")
    add_custom_command(OUTPUT ${whole} ${commands} DEPENDS ${targets} ${ARGN}
        COMMENT "Hiding the internals of Copra's static library" COMMAND_EXPAND_LISTS VERBATIM)
    set(${result} ${whole} PARENT_SCOPE)
endfunction()
