# Lua itself, from its pinned source and unpatched, and what makes it run alike on every machine.

copra_get_source(lua lua_dir)
# The code here leans on Lua's internals, so no other version will do.
file(STRINGS ${lua_dir}/src/lua.h lua_version REGEX "^#define LUA_VERSION_(MAJOR|MINOR|RELEASE)\t")
if(NOT lua_version MATCHES "\"5\";.*\"4\";.*\"7\"$")
    message(FATAL_ERROR "${lua_dir} is not the source of Lua 5.4.7.")
endif()

copra_build_in(copra_lua_unit unit.inc)
set_target_properties(copra_lua_unit PROPERTIES C_STANDARD 11)
set_source_files_properties(unit.inc PROPERTIES LANGUAGE C)
target_include_directories(copra_lua_unit SYSTEM PUBLIC ${lua_dir}/src)
target_include_directories(copra_lua_unit PUBLIC ${PROJECT_SOURCE_DIR}/include ${PROJECT_SOURCE_DIR}/lua)
target_compile_definitions(copra_lua_unit PUBLIC LUA_USER_H="vm/config.h"
    PRIVATE $<$<PLATFORM_ID:Windows>:__USE_MINGW_ANSI_STDIO=1>)
# Otherwise gcc merges the jumps that end the interpreter's instructions, which the processor then predicts less well.
target_compile_options(copra_lua_unit PRIVATE "$<$<C_COMPILER_ID:GNU>:-fno-crossjumping;-fno-gcse>")

file(GLOB sources CONFIGURE_DEPENDS *.c)
add_library(copra_lua_vm STATIC ${sources})
target_link_libraries(copra_lua_vm PUBLIC copra_lua_unit m)
copra_set_flags(copra_lua_vm)
if(COPRA_SANITIZE MATCHES "address")
    target_compile_definitions(copra_lua_vm PRIVATE VM_NO_PAGES)
    # Lua's own assertions, which also check each use of its API.
    target_compile_definitions(copra_lua_unit PUBLIC LUAI_ASSERT)
elseif(COPRA_SANITIZE MATCHES "thread")
    # ThreadSanitizer holds a signal back until the thread reaches checked code, which a stuck script never would.
    target_compile_options(copra_lua_unit PRIVATE -fsanitize=thread)
endif()

# Lua's licence is the comment that ends lua.h. It goes with games in Lua, and not with those in C.
file(READ ${lua_dir}/src/lua.h lua_header)
string(REGEX MATCH "\\* Copyright \\(C\\).*IN THE SOFTWARE\\.\n" lua_license "${lua_header}")
string(REGEX REPLACE "\\* ?" "" lua_license "${lua_license}")
file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/lua/licenses/Lua.txt CONTENT "${lua_license}")
