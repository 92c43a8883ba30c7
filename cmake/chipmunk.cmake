# Has scripts/get-chipmunk put Chipmunk2D's source in COPRA_DEPS_DIR, and compiles it into both libraries. Packaged
# binaries are debug builds, which print and abort.

set(chipmunk_dir ${COPRA_DEPS_DIR}/chipmunk)
if(NOT EXISTS ${chipmunk_dir}/complete)
    execute_process(COMMAND bash ${PROJECT_SOURCE_DIR}/scripts/get-chipmunk ${chipmunk_dir} RESULT_VARIABLE failed)
    if(failed)
        message(FATAL_ERROR "Getting the source of Chipmunk2D failed. See docs/building.md.")
    endif()
endif()

file(GLOB chipmunk_sources ${chipmunk_dir}/src/*.c)
list(FILTER chipmunk_sources EXCLUDE REGEX "/cp(HastySpace|March|Polyline|SpaceDebug|Sweep1D)\\.c$")

add_library(copra_chipmunk OBJECT ${chipmunk_sources})
set_target_properties(copra_chipmunk PROPERTIES
    C_STANDARD 99 C_VISIBILITY_PRESET hidden POSITION_INDEPENDENT_CODE ON EXPORT_COMPILE_COMMANDS OFF)
target_include_directories(copra_chipmunk SYSTEM PUBLIC ${chipmunk_dir}/include)
# On Apple's systems Chipmunk would otherwise use CoreGraphics' types.
target_compile_definitions(copra_chipmunk PUBLIC CP_USE_CGTYPES=0 PRIVATE NDEBUG)
target_compile_options(copra_chipmunk PRIVATE -O2 -w -ffp-contract=off -fno-math-errno)
# On Windows it would otherwise export itself from the DLL.
target_compile_definitions(copra_chipmunk PRIVATE $<$<PLATFORM_ID:Windows>:dllexport=>)
# It calls through function pointers of other types, which the other sanitizers would stop at.
if(COPRA_SANITIZE MATCHES "address")
    target_compile_options(copra_chipmunk PRIVATE -fsanitize=address)
endif()

list(APPEND copra_libraries copra_chipmunk)
copra_add_license(Chipmunk2D ${chipmunk_dir}/LICENSE.txt)
