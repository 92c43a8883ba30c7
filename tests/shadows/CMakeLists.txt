# The tests of shadows share a lit floor, and a ray tracer to compare it with.
add_library(test_shadows_rig OBJECT rig.c)
target_link_libraries(test_shadows_rig PUBLIC test_support)
copra_set_flags(test_shadows_rig)

file(GLOB programs CONFIGURE_DEPENDS test_*.c)
foreach(source ${programs})
    cmake_path(GET source STEM name)
    copra_add_program(${name} ${source})
    target_link_libraries(${name} PRIVATE test_shadows_rig test_support)
    copra_add_test(${name} ${name})
endforeach()
