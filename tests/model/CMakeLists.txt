file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
add_library(model_objects OBJECT ${sources})
target_include_directories(model_objects PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(model_objects PRIVATE copra::copra)
copra_set_flags(model_objects)
copra_add_program(test_model $<TARGET_OBJECTS:model_objects>)

copra_add_test(test_model bash ${CMAKE_CURRENT_SOURCE_DIR}/run.sh $<TARGET_FILE:test_model> 1 60000)
copra_add_test(test_model_calls_every_function
    bash ${CMAKE_CURRENT_SOURCE_DIR}/calls_every_function.sh "$<JOIN:$<TARGET_OBJECTS:model_objects>,:>")
