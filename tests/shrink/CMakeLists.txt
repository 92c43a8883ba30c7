if(NOT TARGET copra_command OR WIN32 OR CMAKE_CROSSCOMPILING)
    return()
endif()

copra_add_program(faulty faulty.c)

add_executable(write_replay write_replay.c)
target_include_directories(write_replay PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(write_replay PRIVATE copra_internals m)
copra_set_flags(write_replay)

file(GLOB scripts CONFIGURE_DEPENDS test_*.sh)
foreach(script ${scripts})
    cmake_path(GET script STEM name)
    copra_add_test(${name} bash ${script})
endforeach()
