# The steps of the tutorial, whose callbacks do not cast their unused parameters to void.
file(GLOB steps CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/examples/tutorial/step*.c)
foreach(source ${steps})
    cmake_path(GET source STEM step)
    copra_add_program(tutorial_${step} ${source})
    target_compile_options(tutorial_${step} PRIVATE -Wno-unused-parameter)
endforeach()

# The last step again, with a main() that hands its def to the test.
list(GET steps -1 last_step)
add_library(tutorial_game OBJECT ${last_step})
target_link_libraries(tutorial_game PRIVATE copra::copra)
copra_set_flags(tutorial_game)
target_compile_definitions(tutorial_game PRIVATE main=tutorial_main cop_app_run=take_def)
target_compile_options(tutorial_game PRIVATE -Wno-unused-parameter -Wno-missing-prototypes)

copra_add_program(test_tutorial_play test_tutorial_play.c)
target_link_libraries(test_tutorial_play PRIVATE tutorial_game test_support)
copra_add_test(test_tutorial_play test_tutorial_play)
target_compile_definitions(test_tutorial_play PRIVATE STARTER_ASSETS="${PROJECT_SOURCE_DIR}/tools/copra/starter/assets")

if(NOT CMAKE_CROSSCOMPILING)
    copra_add_test(test_tutorial_steps bash ${CMAKE_CURRENT_SOURCE_DIR}/test_tutorial_steps.sh)
endif()
# This only compiles, so sanitizers would add nothing.
if(NOT CMAKE_CROSSCOMPILING AND NOT COPRA_SANITIZE)
    copra_add_test(test_docs bash ${CMAKE_CURRENT_SOURCE_DIR}/test_docs.sh)
endif()
