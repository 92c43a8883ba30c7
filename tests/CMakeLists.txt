set(COPRA_CORPUS ${PROJECT_SOURCE_DIR}/../shared/corpus CACHE PATH "Real files from other tools, if there are any")
pkg_check_modules(cmocka REQUIRED IMPORTED_TARGET cmocka)

file(GLOB support_sources CONFIGURE_DEPENDS support/*.c)
add_library(test_support STATIC ${support_sources})
target_include_directories(test_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(test_support PUBLIC copra::copra PkgConfig::cmocka Threads::Threads m
    PkgConfig::copra_PNG PkgConfig::copra_JPEG PkgConfig::copra_ZLIB)
target_compile_definitions(test_support PUBLIC ${copra_features})
copra_set_flags(test_support)

# Mesa's own threads upset ThreadSanitizer. The LeakSanitizer of gcc 12 and clang 14 crashes at exit when a loaded
# library's thread-local block happens to lie 16 bytes into a page, unless it leaves __tls_get_addr alone.
set(test_environment
    LP_NUM_THREADS=0
    MESA_SHADER_CACHE_DISABLE=true
    LSAN_OPTIONS=suppressions=${CMAKE_CURRENT_SOURCE_DIR}/leaks.supp:print_suppressions=0:intercept_tls_get_addr=0
    TSAN_OPTIONS=suppressions=${CMAKE_CURRENT_SOURCE_DIR}/races.supp
    COPRA_BIN=${CMAKE_RUNTIME_OUTPUT_DIRECTORY}
    COPRA_BUILD=${PROJECT_BINARY_DIR}
    COPRA_SOURCE=${PROJECT_SOURCE_DIR}
    COPRA_CORPUS=${COPRA_CORPUS})

# Each test runs in a folder of its own. One with "thread" or "loop" in its name also runs under ThreadSanitizer.
function(copra_add_test name)
    set(folder ${CMAKE_CURRENT_BINARY_DIR}/work/${name})
    file(MAKE_DIRECTORY ${folder})
    add_test(NAME ${name} COMMAND ${ARGN} WORKING_DIRECTORY ${folder})
    set_tests_properties(${name} PROPERTIES ENVIRONMENT "${test_environment}" SKIP_RETURN_CODE 77)
    if(name MATCHES "thread|loop")
        set_tests_properties(${name} PROPERTIES LABELS threads)
    endif()
endfunction()

# test_*.c is a cmocka program on the public API, and test_*.sh runs whole programs.
file(GLOB programs CONFIGURE_DEPENDS test_*.c)
foreach(source ${programs})
    cmake_path(GET source STEM name)
    copra_add_program(${name} ${source})
    target_link_libraries(${name} PRIVATE test_support)
    copra_add_test(${name} ${name})
endforeach()

target_link_libraries(test_sdl_devices PRIVATE SDL3::SDL3)
target_link_libraries(test_threads PRIVATE SDL3::SDL3)
# The pacer takes the time as an argument, so it can be tested with no clock.
target_sources(test_pacing PRIVATE ${PROJECT_SOURCE_DIR}/src/app/pacing.c ${PROJECT_SOURCE_DIR}/src/base/ticks.c)
target_include_directories(test_pacing PRIVATE ${PROJECT_SOURCE_DIR}/src)

copra_add_program(probe programs/probe.c)
copra_add_program(diary programs/diary.c)
# test_simd_paths builds this for each kind of lanes. Compiling it here too puts it under the warnings and the linter.
add_library(lanes OBJECT programs/lanes.c)
target_include_directories(lanes PRIVATE ${PROJECT_SOURCE_DIR}/include ${PROJECT_SOURCE_DIR}/src)
copra_set_flags(lanes)

file(GLOB scripts CONFIGURE_DEPENDS test_*.sh)
foreach(script ${scripts})
    cmake_path(GET script STEM name)
    copra_add_test(${name} bash ${script})
endforeach()

# The longest goes first, so that the others run beside it.
set_tests_properties(test_gallery_loops PROPERTIES COST 1000)

# These two compile programs of their own, which a sanitized library could not be linked with.
if(COPRA_SANITIZE)
    set_tests_properties(test_install test_simd_paths PROPERTIES DISABLED ON)
endif()

# A folder with a CMakeLists.txt holds tests that need more: a game's code, or another library.
file(GLOB lists CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */CMakeLists.txt)
foreach(list ${lists})
    cmake_path(GET list PARENT_PATH folder)
    add_subdirectory(${folder})
endforeach()
