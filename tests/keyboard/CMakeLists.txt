copra_add_program(typist typist.c)
copra_add_test(test_keyboard_layouts bash ${CMAKE_CURRENT_SOURCE_DIR}/test_keyboard_layouts.sh)
