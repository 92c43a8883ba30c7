# What the library needs in a browser, and what it passes on to the games that link it.

# src/platform/web and src/storage/browser_disk.c stand in for these.
set(replaced
    platform/charset.c platform/context.c platform/devices.c platform/events.c platform/jobs.c platform/placing.c
    platform/pump.c platform/speaker.c platform/window.c
    storage/real_disk.c)
list(TRANSFORM replaced PREPEND ${PROJECT_SOURCE_DIR}/src/)
set_source_files_properties(${replaced} TARGET_DIRECTORY copra_objects PROPERTIES HEADER_FILE_ONLY ON)

# Emscripten turns SSE2 into WebAssembly's own SIMD. What runs for each sprite, particle or sample is built for speed,
# and the rest for size.
set_target_properties(copra_objects PROPERTIES POSITION_INDEPENDENT_CODE OFF)
target_compile_options(copra_objects PRIVATE -msimd128 -msse2 $<$<CONFIG:Release>:-Oz>)
set(hot
    audio/limiter.c audio/player.c audio/resampler.c base/maths.c base/sort.c motion/easing*.c motion/parking.c
    motion/tweens.c nodes/map/draw_tiles.c nodes/particles/swarm.c scene/bulk.c scene/family.c scene/properties.c
    scene/queue.c scene/store.c scene/sweep.c scene/transform.c scene/walk.c scene/kernels.c scene/y_sort.c motion/pools.c
    physics/box_tree.c physics/bodies/*.c physics/joints/hinge*.c physics/solver/*.c)
list(TRANSFORM hot PREPEND ${PROJECT_SOURCE_DIR}/src/)
file(GLOB hot ${hot})
set_source_files_properties(${hot} TARGET_DIRECTORY copra_objects PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:-O2>)

file(GLOB scripts CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/src/platform/web/*.js)
list(TRANSFORM scripts PREPEND --js-library= OUTPUT_VARIABLE script_options)
set_property(TARGET copra APPEND PROPERTY INTERFACE_LINK_DEPENDS ${scripts})
target_link_options(copra INTERFACE ${script_options}
    -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2 -sGL_ENABLE_GET_PROC_ADDRESS=0 -sGL_SUPPORT_AUTOMATIC_ENABLE_EXTENSIONS=0
    -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=4MB -sFORCE_FILESYSTEM)
# conda-forge's Emscripten cannot read its own compiler's DWARF, so only the names of functions are kept.
target_link_options(copra INTERFACE $<$<CONFIG:Debug,RelWithDebInfo>:-g2>)

copra_add_license(Emscripten ${EMSCRIPTEN_ROOT_PATH}/LICENSE)
copra_add_license(musl ${EMSCRIPTEN_ROOT_PATH}/system/lib/libc/musl/COPYRIGHT)
