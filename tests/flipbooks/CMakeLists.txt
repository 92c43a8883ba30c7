add_library(flipbook_writers OBJECT writers.c)
target_include_directories(flipbook_writers PRIVATE ${PROJECT_SOURCE_DIR}/include)
target_link_libraries(flipbook_writers PUBLIC PkgConfig::copra_ZLIB)
copra_set_flags(flipbook_writers)

copra_add_program(test_flipbooks test_flipbooks.c)
target_link_libraries(test_flipbooks PRIVATE test_support flipbook_writers)
copra_add_test(test_flipbooks test_flipbooks)

# These check exact pixels from inside, which the static library allows.
foreach(name test_aseprite_pixels test_gif_pixels test_flipbook_corpus)
    add_executable(${name} ${name}.c)
    target_include_directories(${name} PRIVATE ${PROJECT_SOURCE_DIR}/src)
    target_link_libraries(${name} PRIVATE flipbook_writers copra_internals PkgConfig::cmocka ${copra_libraries})
    copra_set_flags(${name})
    copra_add_test(${name} ${name})
endforeach()
