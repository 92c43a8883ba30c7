# The tests of bodies share a world and a few ways to furnish it.
add_library(test_physics_rig OBJECT rig.c)
target_link_libraries(test_physics_rig PUBLIC test_support)
copra_set_flags(test_physics_rig)

file(GLOB programs CONFIGURE_DEPENDS test_*.c)
foreach(source ${programs})
    cmake_path(GET source STEM name)
    copra_add_program(${name} ${source})
    target_link_libraries(${name} PRIVATE test_physics_rig test_support)
    copra_add_test(${name} ${name})
endforeach()

# It compares the broad phase with brute force, and so takes in the engine.
target_include_directories(test_physics_turmoil PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(test_physics_turmoil PRIVATE copra_objects ${copra_libraries})

target_link_libraries(test_physics_gallery PRIVATE test_gallery_game)
