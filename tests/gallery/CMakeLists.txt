# The gallery without its main(), so that the tests can step the engine themselves.
set(gallery ${PROJECT_SOURCE_DIR}/examples/gallery)
file(GLOB_RECURSE gallery_sources CONFIGURE_DEPENDS ${gallery}/*.c)
list(REMOVE_ITEM gallery_sources ${gallery}/main.c)

add_library(test_gallery_game OBJECT ${gallery_sources})
target_include_directories(test_gallery_game PUBLIC ${gallery} PRIVATE ${PROJECT_BINARY_DIR}/examples/catalog)
target_compile_definitions(test_gallery_game PRIVATE EXAMPLE_ASSETS="${gallery}/assets")
target_link_libraries(test_gallery_game PUBLIC test_support)
copra_set_flags(test_gallery_game)

foreach(name test_gallery_menu test_gallery_topics)
    copra_add_program(${name} ${name}.c)
    target_link_libraries(${name} PRIVATE test_gallery_game test_support)
    copra_add_test(${name} ${name})
endforeach()
