file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)

# A file named *_avx2.c is called only after asking the processor.
file(GLOB_RECURSE avx2_sources CONFIGURE_DEPENDS *_avx2.c)
if(CMAKE_SYSTEM_PROCESSOR MATCHES "^(x86_64|AMD64)$")
    set_source_files_properties(${avx2_sources} PROPERTIES COMPILE_OPTIONS -mavx2)
    add_compile_definitions(COP_HAS_AVX2_FILES)
else()
    list(REMOVE_ITEM sources ${avx2_sources})
endif()

add_library(copra_objects OBJECT ${sources})
set_target_properties(copra_objects PROPERTIES C_VISIBILITY_PRESET hidden POSITION_INDEPENDENT_CODE ON)
target_include_directories(copra_objects PRIVATE ${PROJECT_SOURCE_DIR}/include ${CMAKE_CURRENT_SOURCE_DIR})
target_compile_definitions(copra_objects PRIVATE COP_BUILDING_SHARED ${copra_features})
target_link_libraries(copra_objects PRIVATE ${copra_libraries})
# The library's calls to its own public functions need not allow for someone replacing them.
target_compile_options(copra_objects PRIVATE
    $<$<C_COMPILER_ID:GNU>:-Wdouble-promotion> -fno-math-errno $<$<PLATFORM_ID:Linux>:-fno-semantic-interposition>)
copra_set_flags(copra_objects)

if(EMSCRIPTEN)
    add_library(copra STATIC $<TARGET_OBJECTS:copra_objects>)
else()
    add_library(copra SHARED $<TARGET_OBJECTS:copra_objects>)
endif()
add_library(copra_static STATIC $<TARGET_OBJECTS:copra_objects>)
add_library(copra::copra ALIAS copra)
foreach(library copra copra_static)
    target_include_directories(${library} INTERFACE ${PROJECT_SOURCE_DIR}/include)
    target_compile_options(${library} INTERFACE -ffp-contract=off)
    target_link_libraries(${library} PRIVATE ${copra_libraries})
    copra_set_flags(${library})
endforeach()
set_target_properties(copra PROPERTIES VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR})
if(NOT EMSCRIPTEN)
    set_target_properties(copra_static PROPERTIES OUTPUT_NAME copra)
endif()
if(CMAKE_SYSTEM_NAME STREQUAL Linux)
    target_link_options(copra PRIVATE
        LINKER:-Bsymbolic-functions LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exports.map)
endif()

# For the tests that call or wrap what both libraries hide.
add_library(copra_internals STATIC EXCLUDE_FROM_ALL $<TARGET_OBJECTS:copra_objects>)
target_include_directories(copra_internals INTERFACE ${PROJECT_SOURCE_DIR}/include)
target_link_libraries(copra_internals PRIVATE ${copra_libraries})
