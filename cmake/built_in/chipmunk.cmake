# Chipmunk2D. Packaged binaries are debug builds, which print and abort.

copra_get_source(chipmunk chipmunk_dir)
# The engine uses Chipmunk's own structs, so no other version will do.
file(STRINGS ${chipmunk_dir}/include/chipmunk/chipmunk.h chipmunk_version REGEX "^#define CP_VERSION_")
if(NOT chipmunk_version MATCHES "MAJOR 7;.*MINOR 0;.*RELEASE 3$")
    message(FATAL_ERROR "${chipmunk_dir} is not the source of Chipmunk2D 7.0.3.")
endif()

file(GLOB chipmunk_sources ${chipmunk_dir}/src/*.c)
list(FILTER chipmunk_sources EXCLUDE REGEX "/cp(HastySpace|March|Polyline|SpaceDebug|Sweep1D)\\.c$")
copra_build_in(copra_chipmunk ${chipmunk_sources})
target_include_directories(copra_chipmunk SYSTEM PUBLIC ${chipmunk_dir}/include)
# On Apple's systems Chipmunk would otherwise use CoreGraphics' types.
target_compile_definitions(copra_chipmunk PUBLIC CP_USE_CGTYPES=0)
# On Windows it would otherwise export itself from the DLL.
target_compile_definitions(copra_chipmunk PRIVATE $<$<PLATFORM_ID:Windows>:dllexport=>)
copra_add_license(Chipmunk2D ${chipmunk_dir}/LICENSE.txt)
