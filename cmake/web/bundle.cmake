# copra_bundle() for the web: a target that has tools/web_bundler write <build>/bundle/TARGET/, ready to upload.

function(_copra_link_for_page target)
    set_target_properties(${target} PROPERTIES SUFFIX .js)
    target_link_options(${target} PRIVATE -sENVIRONMENT=web $<$<CONFIG:Release>:-Os>)
endfunction()

function(_copra_bundle_for_web target assets title icon orientation)
    # Emscripten cannot run without Node.js, and its toolchain file names the one that it found.
    if(CMAKE_CROSSCOMPILING_EMULATOR)
        list(GET CMAKE_CROSSCOMPILING_EMULATOR 0 node)
    else()
        find_program(node NAMES node nodejs NO_CACHE NO_CMAKE_FIND_ROOT_PATH REQUIRED)
    endif()
    _copra_link_for_page(${target})

    if(icon STREQUAL "")
        set(icon "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/icon.png")
    endif()
    if(orientation STREQUAL "")
        set(orientation auto)
    endif()

    # In a file, the title passes through no shell and no generator expression.
    set(title_file "${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles/${target}_title.txt")
    file(WRITE "${title_file}" "${title}")
    set(bundle "${CMAKE_BINARY_DIR}/bundle/${target}")
    set(code "$<TARGET_FILE_DIR:${target}>/$<TARGET_FILE_PREFIX:${target}>$<TARGET_FILE_BASE_NAME:${target}>.wasm")
    add_custom_target(${target}_bundle ALL
        COMMAND "${CMAKE_COMMAND}" -E make_directory "${bundle}"
        COMMAND "${node}" "$<TARGET_FILE:copra_web_bundler>" "${bundle}" "${CMAKE_CURRENT_FUNCTION_LIST_DIR}"
            "$<TARGET_FILE:${target}>" "${code}" "${assets}" "${title_file}" "${icon}" ${orientation}
            "$<TARGET_PROPERTY:${target},COPRA_WEB_FONTS>"
        WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}" COMMENT "Bundling ${target}" COMMAND_EXPAND_LISTS VERBATIM)
    add_dependencies(${target}_bundle ${target} copra_web_bundler)
endfunction()
