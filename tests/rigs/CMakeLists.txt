# Skeletons as a game uses them. tests/spine has the reader and the pose by themselves.
file(GLOB programs CONFIGURE_DEPENDS test_*.c)
foreach(source ${programs})
    cmake_path(GET source STEM name)
    copra_add_program(${name} ${source})
    target_link_libraries(${name} PRIVATE test_support)
    copra_add_test(${name} ${name})
endforeach()
