# bench runs the other programs in turn. Both sides' game code gets the same optimisation.
add_library(bench_workload STATIC workload.c)
target_link_libraries(bench_workload PUBLIC PkgConfig::copra_PNG m)
target_include_directories(bench_workload PUBLIC ${PROJECT_SOURCE_DIR}/include)
copra_set_flags(bench_workload)

set(scenes copra_scenes.c copra_flat_scenes.c copra_game_scenes.c)
copra_add_program(bench_copra copra.c ${scenes})
target_link_libraries(bench_copra PRIVATE bench_workload)

copra_add_program(bench_memory memory.c ${scenes})
target_link_libraries(bench_memory PRIVATE bench_workload)

file(GLOB growth CONFIGURE_DEPENDS growth/*.c)
copra_add_program(bench_growth ${growth})
target_link_libraries(bench_growth PRIVATE bench_workload)

add_executable(bench_peer peer.c peer_flat_scenes.c peer_game_scenes.c)
target_link_libraries(bench_peer PRIVATE bench_workload SDL3::SDL3)
copra_set_flags(bench_peer)

foreach(target bench_workload bench_copra bench_peer)
    target_compile_options(${target} PRIVATE -O3 -fno-math-errno -fno-trapping-math)
endforeach()

add_library(bench_bodies OBJECT physics/main.c physics/sanity.c physics/scenes.c)
target_link_libraries(bench_bodies PUBLIC bench_workload)
copra_set_flags(bench_bodies)

copra_add_program(bench_bodies_copra physics/copra.c)
target_link_libraries(bench_bodies_copra PRIVATE bench_bodies)

add_executable(bench_bodies_chipmunk physics/chipmunk.c)
target_link_libraries(bench_bodies_chipmunk PRIVATE bench_bodies copra_chipmunk)
copra_set_flags(bench_bodies_chipmunk)

add_executable(bench bench.c runner.c)
copra_set_flags(bench)
add_dependencies(bench bench_bodies_chipmunk bench_bodies_copra bench_copra bench_growth bench_memory bench_peer)

# macOS cannot read another process's CPU clock.
if(TARGET copra_command AND NOT APPLE)
    add_executable(bench_lua lua.c)
    target_link_libraries(bench_lua PRIVATE bench_workload)
    target_compile_definitions(bench_lua PRIVATE
        COPRA_COMMAND="$<TARGET_FILE:copra_command>" GAME_FOLDER="${CMAKE_CURRENT_SOURCE_DIR}/lua")
    copra_set_flags(bench_lua)
    add_dependencies(bench_lua copra_command)
    add_dependencies(bench bench_lua)
endif()

if(TARGET copra_command AND TARGET shooter)
    file(GLOB catch_up CONFIGURE_DEPENDS catch_up/*.c)
    add_executable(bench_catch_up ${catch_up} runner.c)
    target_link_libraries(bench_catch_up PRIVATE bench_workload)
    target_compile_definitions(bench_catch_up PRIVATE PROGRAMS="$<TARGET_FILE_DIR:copra_command>")
    copra_set_flags(bench_catch_up)
    add_dependencies(bench_catch_up copra_command platformer puzzle shooter)
    add_dependencies(bench bench_catch_up)
endif()

# Each of these measures one feature, and prints its figures as the others do.
file(GLOB features CONFIGURE_DEPENDS features/*.c)
foreach(source ${features})
    cmake_path(GET source STEM name)
    copra_add_program(bench_${name} ${source})
    target_link_libraries(bench_${name} PRIVATE bench_workload)
    add_dependencies(bench bench_${name})
endforeach()
