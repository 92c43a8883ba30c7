# test_*.lua is a list of cases for harness.lua, and test_*.sh runs whole programs.
copra_add_program(lua_cases cases.c)
target_link_libraries(lua_cases PRIVATE copra_lua_binding)

file(GLOB cases CONFIGURE_DEPENDS test_*.lua)
foreach(file ${cases})
    cmake_path(GET file STEM name)
    string(REPLACE "test_" "test_lua_" name ${name})
    copra_add_test(${name} lua_cases ${CMAKE_CURRENT_SOURCE_DIR} ${file})
endforeach()

file(GLOB scripts CONFIGURE_DEPENDS test_*.sh)
foreach(script ${scripts})
    cmake_path(GET script STEM name)
    copra_add_test(${name} bash ${script})
endforeach()
