# What the games share, as "common/options.h".
file(GLOB common_sources CONFIGURE_DEPENDS common/*.c)
add_library(example_common STATIC ${common_sources})
target_include_directories(example_common PUBLIC ${CMAKE_CURRENT_SOURCE_DIR} PRIVATE ${PROJECT_SOURCE_DIR}/include)
target_link_libraries(example_common PRIVATE copra::copra)
copra_set_flags(example_common)

# Each folder is one program. EXAMPLE_ASSETS lets it find its files from any working folder.
file(GLOB mains CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */main.c)
foreach(main ${mains})
    cmake_path(GET main PARENT_PATH name)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${name}/*.c)
    copra_add_program(${name} ${sources})
    target_link_libraries(${name} PRIVATE example_common)
    set(assets $<IF:$<PLATFORM_ID:Emscripten>,assets,${CMAKE_CURRENT_SOURCE_DIR}/${name}/assets>)
    target_compile_definitions(${name} PRIVATE EXAMPLE_ASSETS="${assets}")
endforeach()

file(GLOB topics CONFIGURE_DEPENDS gallery/topics/*.c)
list(TRANSFORM topics REPLACE ".*/(.*)\\.c$" "X(\\1)")
list(JOIN topics " " topics)
file(CONFIGURE OUTPUT catalog/catalog.h CONTENT "#define FOR_EACH_EXAMPLE(X) ${topics}\n")
target_include_directories(gallery PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/catalog)

if(EMSCRIPTEN)
    include(${PROJECT_SOURCE_DIR}/cmake/web/examples.cmake)
endif()
