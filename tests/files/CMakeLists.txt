# These two play a game that uses PhysFS itself, and that has files beside its executable.
foreach(name test_files test_loading_threads)
    copra_add_program(${name} ${name}.c)
    target_link_libraries(${name} PRIVATE test_support PkgConfig::copra_PHYSFS)
    copra_add_test(${name} ${name})
endforeach()
set_property(TEST test_loading_threads APPEND PROPERTY ENVIRONMENT SDL_VIDEO_DRIVER=offscreen)

# These look at readings and pixels from inside, which the static library allows.
foreach(name test_documents test_decoders)
    add_executable(${name} ${name}.c)
    target_include_directories(${name} PRIVATE ${PROJECT_SOURCE_DIR}/src)
    target_compile_definitions(${name} PRIVATE ${copra_features})
    target_link_libraries(${name} PRIVATE copra_static PkgConfig::cmocka ${copra_libraries})
    copra_set_flags(${name})
    copra_add_test(${name} ${name})
endforeach()
target_link_libraries(test_loading_threads PRIVATE SDL3::SDL3)
