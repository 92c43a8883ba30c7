# Each file in targets/ is one program. The fuzz preset links it with libFuzzer. Any other build gives it a plain main,
# and tests it on its seeds and on what the fuzzers have found.
file(GLOB targets CONFIGURE_DEPENDS targets/*.c)

add_library(fuzz_harness OBJECT harness.c arena.c mutator.c)
target_include_directories(fuzz_harness PUBLIC ${CMAKE_CURRENT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/src)
target_compile_definitions(fuzz_harness PUBLIC ${copra_features})
target_link_libraries(fuzz_harness PUBLIC copra_internals PkgConfig::copra_ZLIB m)
copra_set_flags(fuzz_harness)
if(COPRA_SANITIZE MATCHES fuzzer)
    # Tracing each pixel and sample would take most of the time, and teach the fuzzer nothing.
    foreach(source assets/images.c text/raster.c text/strokes.c audio/resampler.c audio/resampler_avx2.c)
        set_property(SOURCE ${PROJECT_SOURCE_DIR}/src/${source} TARGET_DIRECTORY copra_objects
            APPEND PROPERTY COMPILE_OPTIONS -fno-sanitize=fuzzer-no-link)
    endforeach()
else()
    target_sources(fuzz_harness PRIVATE rerun.c)
endif()

foreach(source ${targets})
    cmake_path(GET source STEM name)
    add_executable(fuzz_${name} ${source})
    target_link_libraries(fuzz_${name} PRIVATE fuzz_harness)
    copra_set_flags(fuzz_${name})
    if(COPRA_SANITIZE MATCHES fuzzer)
        target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
    else()
        copra_add_test(test_fuzz_${name} fuzz_${name} ${CMAKE_CURRENT_SOURCE_DIR} ${name})
    endif()
endforeach()

copra_add_program(test_long_lists test_long_lists.c)
target_link_libraries(test_long_lists PRIVATE test_support)
copra_add_test(test_long_lists test_long_lists)
