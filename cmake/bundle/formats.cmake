# The part of copra_bundle() that sees to it that a game has a decoder for each of its files.

# `asked` is what follows FORMATS.
function(_copra_require_formats asked)
    get_property(formats GLOBAL PROPERTY COPRA_FORMATS)
    foreach(format IN LISTS asked)
        if(NOT format IN_LIST formats)
            message(FATAL_ERROR "copra_bundle was asked for ${format}, which this Copra was built without.")
        endif()
    endforeach()
endfunction()

# Has the game linked with only the decoders that it needs. The assets are checked again once they have been bundled,
# since a step of the build may have added to them.
function(_copra_choose_decoders target assets asked_formats bundle)
    get_property(formats GLOBAL PROPERTY COPRA_FORMATS)
    set(scripts "${CMAKE_CURRENT_FUNCTION_LIST_DIR}")
    set(work "${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles/${target}_formats.dir")
    # A game in C++ need not have enabled C.
    set(source "${work}/decoders.c")
    if(NOT CMAKE_C_COMPILER_LOADED)
        set(source "${work}/decoders.cpp")
    endif()

    set(settings "cmake_minimum_required(VERSION 3.22)\n")
    foreach(name assets work formats asked_formats source bundle scripts)
        string(APPEND settings "set(${name} [=====[${${name}}]=====])\n")
    endforeach()
    file(WRITE "${work}/choose.cmake" "${settings}include(\"\${scripts}/choose_decoders.cmake\")\n")
    file(WRITE "${work}/check.cmake"
        "${settings}include(\"\${work}/linked.cmake\")\ninclude(\"\${scripts}/check_formats.cmake\")\n")

    # This file is never made, so the choice is made in every build.
    add_custom_command(OUTPUT "${work}/always" COMMAND "${CMAKE_COMMAND}" -E true COMMENT "" VERBATIM)
    set_source_files_properties("${work}/always" PROPERTIES SYMBOLIC ON)
    add_custom_command(OUTPUT "${source}" COMMAND "${CMAKE_COMMAND}" -P "${work}/choose.cmake" DEPENDS "${work}/always"
        COMMENT "Choosing the decoders of ${target}" VERBATIM)
    target_sources(${target} PRIVATE "${source}")
    add_custom_command(TARGET ${target}_bundle POST_BUILD COMMAND "${CMAKE_COMMAND}" -P "${work}/check.cmake" VERBATIM)
endfunction()
