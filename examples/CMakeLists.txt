# Each folder is one program. EXAMPLE_ASSETS lets it find its files from any working folder.
file(GLOB mains CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */main.c)
foreach(main ${mains})
    cmake_path(GET main PARENT_PATH name)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${name}/*.c)
    copra_add_program(${name} ${sources})
    target_compile_definitions(${name} PRIVATE EXAMPLE_ASSETS="${CMAKE_CURRENT_SOURCE_DIR}/${name}/assets")
endforeach()
