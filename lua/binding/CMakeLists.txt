# The module "copra", which scripts require.
include(${PROJECT_SOURCE_DIR}/cmake/embed.cmake)

file(GLOB sources CONFIGURE_DEPENDS *.c)
add_library(copra_lua_binding STATIC ${sources})
copra_embed_folder(copra_lua_binding binding_prelude ${CMAKE_CURRENT_SOURCE_DIR}/prelude binding/embedded.h)
# A program with the property COPRA_HOLDS_ENGINE has the engine inside it, and must not load the library as well.
target_link_libraries(copra_lua_binding PUBLIC copra_lua_vm
    $<IF:$<BOOL:$<TARGET_PROPERTY:COPRA_HOLDS_ENGINE>>,copra_internals,copra::copra>)
copra_set_flags(copra_lua_binding)
