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

# A game's author can do nothing about the engine's warnings, and wants it fast even with no build type.
if(NOT PROJECT_IS_TOP_LEVEL AND NOT COPRA_WERROR)
    target_compile_options(copra_objects PRIVATE -w $<$<CONFIG:>:-O2>)
endif()

# Chipmunk, for one, is compiled in. The others are linked.
set(objects $<TARGET_OBJECTS:copra_objects>)
set(linked "")
foreach(library ${copra_libraries})
    set(type "")
    if(TARGET ${library})
        get_target_property(type ${library} TYPE)
    endif()
    if(type STREQUAL OBJECT_LIBRARY)
        list(APPEND objects $<TARGET_OBJECTS:${library}>)
    else()
        list(APPEND linked $<BUILD_INTERFACE:${library}>)
    endif()
endforeach()

function(copra_add_library name type)
    add_library(${name} ${type} ${ARGN})
    set_target_properties(${name} PROPERTIES LINKER_LANGUAGE C)
    target_include_directories(${name} INTERFACE $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
    if(NOT PROJECT_IS_TOP_LEVEL)
        target_include_directories(${name} SYSTEM INTERFACE $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
    endif()
    # The one option that a game inherits: with fused multiply-adds, its replays would differ from one build to the next.
    target_compile_options(${name} INTERFACE
        "$<$<OR:$<COMPILE_LANG_AND_ID:C,GNU,Clang,AppleClang>,$<COMPILE_LANG_AND_ID:CXX,GNU,Clang,AppleClang>>:-ffp-contract=off>")
    target_link_libraries(${name} PRIVATE ${linked})
    copra_set_flags(${name})
endfunction()

if(EMSCRIPTEN)
    copra_add_library(copra STATIC ${objects})
    add_library(copra::static ALIAS copra)
else()
    copra_add_library(copra SHARED ${objects})
    set_target_properties(copra PROPERTIES
        VERSION ${copra_soversion}.${PROJECT_VERSION_MINOR}.${PROJECT_VERSION_PATCH} SOVERSION ${copra_soversion})

    include(${PROJECT_SOURCE_DIR}/cmake/hide.cmake)
    copra_hide_internals(static_objects ${objects})
    copra_add_library(copra_static STATIC ${static_objects})
    set_target_properties(copra_static PROPERTIES OUTPUT_NAME copra EXPORT_NAME static)
    add_library(copra::static ALIAS copra_static)
endif()
add_library(copra::copra ALIAS copra)

if(CMAKE_SYSTEM_NAME STREQUAL Linux)
    target_link_options(copra PRIVATE
        LINKER:-Bsymbolic-functions LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exports.map)
endif()

# For the copra command, and for the tests that call or wrap what both libraries hide.
if(PROJECT_IS_TOP_LEVEL OR COPRA_TESTS)
    copra_add_library(copra_internals STATIC EXCLUDE_FROM_ALL ${objects})
endif()
