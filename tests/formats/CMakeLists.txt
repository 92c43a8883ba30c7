# It calls the decoders themselves, which the static library allows.
add_executable(test_optional_decoders test_optional_decoders.c)
target_include_directories(test_optional_decoders PRIVATE ${PROJECT_SOURCE_DIR}/src ${PROJECT_SOURCE_DIR}/tests)
target_compile_definitions(test_optional_decoders PRIVATE ${copra_features})
target_link_libraries(test_optional_decoders PRIVATE copra_internals PkgConfig::cmocka ${copra_libraries})
copra_set_flags(test_optional_decoders)
copra_add_test(test_optional_decoders test_optional_decoders)

copra_add_test(test_find_formats bash ${CMAKE_CURRENT_SOURCE_DIR}/test_find_formats.sh)

# It is built for the web. Compiling it here too puts it under the warnings and the linter.
copra_add_program(witness_files witness_files.c)
