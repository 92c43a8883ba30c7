# The conformance runner needs scandir, inodes and cJSON.
if(WIN32 OR CMAKE_CROSSCOMPILING)
    return()
endif()

pkg_check_modules(cjson REQUIRED IMPORTED_TARGET libcjson)

file(GLOB conformance_sources CONFIGURE_DEPENDS conformance/*.c)
copra_add_program(conformance ${conformance_sources})
target_link_libraries(conformance PRIVATE PkgConfig::cjson)
