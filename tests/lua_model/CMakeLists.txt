include(${PROJECT_SOURCE_DIR}/cmake/embed.cmake)

file(GLOB sources CONFIGURE_DEPENDS *.c)
copra_add_program(test_lua_model ${sources})
copra_embed_folder(test_lua_model model_scripts ${CMAKE_CURRENT_SOURCE_DIR}/scripts host.h)
target_include_directories(test_lua_model PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(test_lua_model PRIVATE copra_lua_binding)

copra_add_test(test_lua_model bash ${PROJECT_SOURCE_DIR}/tests/model/run.sh $<TARGET_FILE:test_lua_model> 1 60000)
