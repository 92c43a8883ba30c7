# The module "copra", which scripts require.

file(GLOB sources CONFIGURE_DEPENDS *.c)
if(sources)
    add_library(copra_lua_binding STATIC ${sources})
    target_link_libraries(copra_lua_binding PUBLIC copra_lua_vm)
    copra_set_flags(copra_lua_binding)
endif()
