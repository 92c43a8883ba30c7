add_executable(run_lua run_lua.c)
target_link_libraries(run_lua PRIVATE copra_lua_vm)
copra_set_flags(run_lua)
