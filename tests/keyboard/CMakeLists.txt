copra_add_program(typist typist.c)
copra_add_test(test_keyboard_layouts bash ${CMAKE_CURRENT_SOURCE_DIR}/test_keyboard_layouts.sh)

copra_add_program(test_key_layout test_key_layout.c ${PROJECT_SOURCE_DIR}/src/frame/key_layout.c)
target_include_directories(test_key_layout PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(test_key_layout PRIVATE test_support)
copra_add_test(test_key_layout test_key_layout)
