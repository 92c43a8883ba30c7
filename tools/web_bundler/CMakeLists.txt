# The part of "copra bundle" that writes a folder for the web, as a program for copra_bundle() to run.

# Inside a game's project, the game's own options are for a browser, and this runs in Node.js.
set_directory_properties(PROPERTIES COMPILE_OPTIONS "" LINK_OPTIONS "" LINK_LIBRARIES "")
if(EMSCRIPTEN)
    string(TOUPPER "${CMAKE_BUILD_TYPE}" type)
    # The libraries that it links were built with these.
    set(CMAKE_C_FLAGS "$ENV{CFLAGS}")
    foreach(flags CMAKE_C_FLAGS_${type} CMAKE_EXE_LINKER_FLAGS CMAKE_EXE_LINKER_FLAGS_${type})
        set(${flags} "")
    endforeach()
endif()

set(shared disk.c messages.c bundle/icons.c bundle/listing.c bundle/names.c bundle/output.c bundle/page.c
    bundle/picture.c bundle/web.c)
list(TRANSFORM shared PREPEND ${PROJECT_SOURCE_DIR}/tools/copra/)
# The library hides its JSON writer, so the same source is compiled here. The command has the engine's own.
set(json_writer formats/json_writer.c base/format.c base/scan.c base/utf8.c)
list(TRANSFORM json_writer PREPEND ${PROJECT_SOURCE_DIR}/src/)
add_library(copra_json_writer OBJECT EXCLUDE_FROM_ALL ${json_writer})
target_include_directories(copra_json_writer PUBLIC ${PROJECT_SOURCE_DIR}/include ${PROJECT_SOURCE_DIR}/src)
# They are linted as the library's. Given two commands for one file, clang-tidy 14 misjudges its va_lists.
set_target_properties(copra_json_writer PROPERTIES EXPORT_COMPILE_COMMANDS OFF)

add_library(copra_web_bundling STATIC ${shared})
target_include_directories(copra_web_bundling PUBLIC ${PROJECT_SOURCE_DIR}/tools/copra ${PROJECT_SOURCE_DIR}/lua
    ${PROJECT_SOURCE_DIR}/include ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(copra_web_bundling PRIVATE PkgConfig::copra_PNG PkgConfig::copra_ZLIB m)

add_executable(copra_web_bundler EXCLUDE_FROM_ALL main.c)
target_link_libraries(copra_web_bundler PRIVATE copra_web_bundling copra_json_writer)
foreach(target copra_json_writer copra_web_bundling copra_web_bundler)
    copra_set_flags(${target})
    if(EMSCRIPTEN)
        target_compile_options(${target} PRIVATE -O2 $<$<NOT:$<BOOL:${COPRA_WERROR}>>:-w>)
    endif()
endforeach()
if(EMSCRIPTEN)
    # With this suffix, no package.json above the build folder can make it a module.
    set_target_properties(copra_web_bundler PROPERTIES SUFFIX .cjs)
    target_link_options(copra_web_bundler PRIVATE
        -sENVIRONMENT=node -sNODERAWFS -sSINGLE_FILE -sEXIT_RUNTIME -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=1MB)
endif()
