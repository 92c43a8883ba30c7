# No public call gives a surface a density or an on-screen keyboard, so this links the library's own objects.
add_executable(test_touch_screen test_touch_screen.c)
target_include_directories(test_touch_screen PRIVATE ${PROJECT_SOURCE_DIR}/src ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(test_touch_screen PRIVATE copra_internals PkgConfig::cmocka)
copra_set_flags(test_touch_screen)
copra_add_test(test_touch_screen test_touch_screen)
