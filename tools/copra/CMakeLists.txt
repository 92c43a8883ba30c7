include(${PROJECT_SOURCE_DIR}/cmake/embed.cmake)

# It runs in every build, since a commit changes no file that the build knows.
add_custom_target(copra_commit
    COMMAND ${CMAKE_COMMAND} -Dsource=${PROJECT_SOURCE_DIR} -Doutput=commit.h -P ${CMAKE_CURRENT_SOURCE_DIR}/commit.cmake
    BYPRODUCTS commit.h VERBATIM)

# The target "copra" is the library.
file(GLOB sources CONFIGURE_DEPENDS *.c)
copra_add_program(copra_command ${sources})
copra_embed_folder(copra_command c_starter ${CMAKE_CURRENT_SOURCE_DIR}/starter starter.h)
copra_embed_folder(copra_command lua_starter ${CMAKE_CURRENT_SOURCE_DIR}/lua_starter starter.h)
copra_embed_folder(copra_command lua_stubs ${PROJECT_SOURCE_DIR}/lua/stubs starter.h)
target_include_directories(copra_command PRIVATE ${CMAKE_CURRENT_SOURCE_DIR} ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(copra_command PRIVATE copra_lua_player)
add_dependencies(copra_command copra_commit)
set_target_properties(copra_command PROPERTIES OUTPUT_NAME copra)
# The library hides its JSON writer, so the command compiles the same source.
set(json_writer formats/json_writer.c base/format.c base/scan.c base/utf8.c)
list(TRANSFORM json_writer PREPEND ${PROJECT_SOURCE_DIR}/src/)
add_library(copra_command_json OBJECT ${json_writer})
target_include_directories(copra_command_json PRIVATE ${PROJECT_SOURCE_DIR}/include ${PROJECT_SOURCE_DIR}/src)
copra_set_flags(copra_command_json)
# They are linted as the library's. Given two commands for one file, clang-tidy 14 misjudges its va_lists.
set_target_properties(copra_command_json PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
target_sources(copra_command PRIVATE $<TARGET_OBJECTS:copra_command_json>)
target_include_directories(copra_command PRIVATE ${PROJECT_SOURCE_DIR}/src)
if(WIN32)
    _copra_add_manifest(copra_command)
endif()

# Compiling the starter game here puts it under the warnings and the linter.
if(COPRA_TESTS)
    copra_add_program(starter starter/main.c)
endif()
