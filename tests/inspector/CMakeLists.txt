# The inspector takes only real input, so these tests push SDL's own events.
foreach(name test_inspector_input test_inspector_panels test_inspector_safety test_inspector_timeline)
    copra_add_program(${name} ${name}.c driver.c)
    target_link_libraries(${name} PRIVATE test_support)
    copra_link_sdl(${name})
    copra_add_test(${name} ${name})
endforeach()

# This one plays the app's part, through the engine's own functions.
target_include_directories(test_inspector_timeline PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(test_inspector_timeline PRIVATE copra_objects ${copra_libraries})

copra_add_program(specimen specimen.c)
if(NOT WIN32)
    copra_add_program(traveller traveller.c)
endif()
