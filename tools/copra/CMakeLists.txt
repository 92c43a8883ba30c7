include(${PROJECT_SOURCE_DIR}/cmake/embed.cmake)

# It runs in every build, since a commit changes no file that the build knows.
add_custom_target(copra_commit
    COMMAND ${CMAKE_COMMAND} -Dsource=${PROJECT_SOURCE_DIR} -Doutput=commit.h -P ${CMAKE_CURRENT_SOURCE_DIR}/commit.cmake
    BYPRODUCTS commit.h VERBATIM)

# The target "copra" is the library.
file(GLOB sources CONFIGURE_DEPENDS *.c bundle/*.c run/*.c shrink/*.c)
get_target_property(shared copra_web_bundling SOURCES)
list(REMOVE_ITEM sources ${shared})
add_executable(copra_command ${sources})
copra_set_flags(copra_command)
copra_embed_folder(copra_command c_starter ${CMAKE_CURRENT_SOURCE_DIR}/starter starter.h)
copra_embed_folder(copra_command lua_starter ${CMAKE_CURRENT_SOURCE_DIR}/lua_starter starter.h)
copra_embed_folder(copra_command lua_stubs ${PROJECT_SOURCE_DIR}/lua/stubs starter.h)
target_include_directories(copra_command PRIVATE ${CMAKE_CURRENT_SOURCE_DIR} ${CMAKE_CURRENT_BINARY_DIR})
# "run" and "shrink" call what the library hides, so the command holds the engine itself.
target_include_directories(copra_command PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_compile_definitions(copra_command PRIVATE ${copra_features})
target_link_libraries(copra_command PRIVATE copra_lua_player copra_web_bundling copra_internals m)
set_target_properties(copra_command PROPERTIES OUTPUT_NAME copra COPRA_HOLDS_ENGINE ON)
# The games that "new" starts link the library.
add_dependencies(copra_command copra_commit copra)
if(WIN32)
    # The engine's functions are marked for export, and the import library that this makes must not replace the DLL's.
    set_target_properties(copra_command PROPERTIES ARCHIVE_OUTPUT_NAME copra_command)
    target_link_options(copra_command PRIVATE -static-libgcc LINKER:--gc-sections)
    _copra_add_manifest(copra_command)
endif()

# Compiling the starter game here puts it under the warnings and the linter.
if(COPRA_TESTS)
    copra_add_program(starter starter/main.c)
endif()
