set(COPRA_CORPUS ${PROJECT_SOURCE_DIR}/../shared/corpus CACHE PATH "Real files from other tools, if there are any")
if(COPRA_BUILD_LIBRARIES)
    copra_cross_library(cmocka cmocka cmocka)
else()
    pkg_check_modules(cmocka REQUIRED IMPORTED_TARGET cmocka)
endif()
find_package(Threads REQUIRED)
if(WIN32 OR CMAKE_CROSSCOMPILING)
    include(cross/setup.cmake)
endif()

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
    MESA_SHADER_CACHE_DIR=${CMAKE_CURRENT_BINARY_DIR}/shaders
    LSAN_OPTIONS=suppressions=${CMAKE_CURRENT_SOURCE_DIR}/leaks.supp:print_suppressions=0:intercept_tls_get_addr=0
    TSAN_OPTIONS=suppressions=${CMAKE_CURRENT_SOURCE_DIR}/races.supp
    COPRA_BIN=${CMAKE_RUNTIME_OUTPUT_DIRECTORY}
    COPRA_BUILD=${PROJECT_BINARY_DIR}
    COPRA_SOURCE=${PROJECT_SOURCE_DIR}
    COPRA_CORPUS=${COPRA_CORPUS})
# Compiling the same shaders again is half of a short run's time, but Mesa writes its cache on a thread.
if(COPRA_SANITIZE MATCHES "thread")
    list(APPEND test_environment MESA_SHADER_CACHE_DISABLE=true)
endif()
set(test_video_driver offscreen)
if(WIN32)
    # SDL's offscreen driver has no GL there.
    set(test_video_driver windows)
endif()

# Each test runs in a folder of its own. One with "thread" or "loop" in its name also runs under ThreadSanitizer,
# which builds no other test's program.
function(copra_add_test name)
    set(folder ${CMAKE_CURRENT_BINARY_DIR}/work/${name})
    file(MAKE_DIRECTORY ${folder})
    set(command ${ARGN})
    if(COMMAND copra_adapt_test)
        copra_adapt_test(${name} command)
    endif()
    add_test(NAME ${name} COMMAND ${command} WORKING_DIRECTORY ${folder})
    set_tests_properties(${name} PROPERTIES ENVIRONMENT "${test_environment}" SKIP_RETURN_CODE 77)
    if(name MATCHES "thread|loop")
        set_tests_properties(${name} PROPERTIES LABELS threads)
    elseif(COPRA_SANITIZE MATCHES "thread" AND TARGET ${name})
        set_target_properties(${name} PROPERTIES EXCLUDE_FROM_ALL ON)
    endif()
endfunction()

# For a test that calls the engine's own SDL. Where that is hidden inside the library, the test takes in the engine.
function(copra_link_sdl name)
    target_compile_definitions(${name} PRIVATE TEST_VIDEO_DRIVER="${test_video_driver}")
    if(COPRA_BUILD_LIBRARIES)
        target_link_libraries(${name} PRIVATE copra_objects ${copra_libraries})
    else()
        target_link_libraries(${name} PRIVATE SDL3::SDL3)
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

copra_link_sdl(test_sdl_devices)
copra_link_sdl(test_threads)
# The pacer takes the time as an argument, so it can be tested with no clock.
target_sources(test_pacing PRIVATE ${PROJECT_SOURCE_DIR}/src/app/pacing.c ${PROJECT_SOURCE_DIR}/src/base/ticks.c)
target_include_directories(test_pacing PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_sources(test_sort PRIVATE ${PROJECT_SOURCE_DIR}/src/base/sort.c)
target_include_directories(test_sort PRIVATE ${PROJECT_SOURCE_DIR}/src)

copra_add_program(probe programs/probe.c)
copra_add_program(combination programs/combination.c)
copra_add_program(diary programs/diary.c)
copra_add_program(junkyard programs/junkyard.c)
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

# These compile programs of their own, which a sanitized library could not be linked with.
if(COPRA_SANITIZE)
    set_tests_properties(test_cpp test_install test_simd_paths PROPERTIES DISABLED ON)
endif()

# A folder with a CMakeLists.txt holds tests that need more: a game's code, or another library.
file(GLOB lists CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */CMakeLists.txt)
foreach(list ${lists})
    cmake_path(GET list PARENT_PATH folder)
    add_subdirectory(${folder})
endforeach()
