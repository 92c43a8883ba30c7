# Lua with no engine. run_lua runs each test_*.lua after support.lua, and test_*.c is a cmocka program on vm.h.

add_executable(run_lua run_lua.c)
target_link_libraries(run_lua PRIVATE copra_lua_vm)
copra_set_flags(run_lua)

file(GLOB scripts CONFIGURE_DEPENDS test_*.lua)
foreach(script ${scripts})
    cmake_path(GET script STEM name)
    copra_add_test(${name} run_lua ${CMAKE_CURRENT_SOURCE_DIR}/support.lua ${script})
endforeach()

file(GLOB programs CONFIGURE_DEPENDS test_*.c)
foreach(source ${programs})
    cmake_path(GET source STEM name)
    add_executable(${name} ${source})
    target_link_libraries(${name} PRIVATE copra_lua_vm PkgConfig::cmocka Threads::Threads)
    copra_set_flags(${name})
    copra_add_test(${name} ${name})
endforeach()

copra_add_test(test_vm_output bash ${CMAKE_CURRENT_SOURCE_DIR}/test_vm_output.sh)
