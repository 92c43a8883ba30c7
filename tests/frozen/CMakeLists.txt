# Programs that were written against a release, in a folder named for it. Only a step from CHANGELOG.md edits them:
# otherwise, if one fails, the engine has broken a promise. They are compiled as a user would, with none of the project's
# own flags but the sanitizers.
file(GLOB sources CONFIGURE_DEPENDS */*.c)
foreach(source ${sources})
    cmake_path(GET source STEM stem)
    set(name frozen_${stem})
    add_executable(${name} ${source})
    set_target_properties(${name} PROPERTIES C_STANDARD 99 C_EXTENSIONS OFF)
    target_link_libraries(${name} PRIVATE copra::copra)
    target_compile_options(${name} PRIVATE -Wall -Wpedantic -Werror)
    if(COPRA_SANITIZE)
        target_link_options(${name} PRIVATE -fsanitize=${COPRA_SANITIZE})
    endif()
    if(NOT stem STREQUAL pong)
        copra_add_test(test_${name} ${name})
    endif()
endforeach()

copra_add_test(test_frozen_flags bash ${CMAKE_CURRENT_SOURCE_DIR}/1.0/flags.sh)
