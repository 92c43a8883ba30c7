# What the libraries need on Windows.

set_target_properties(copra PROPERTIES PREFIX "")
# The DLL then needs nothing but Windows' own, and holds only what the engine uses of the libraries inside it.
target_link_options(copra PRIVATE -static-libgcc LINKER:--gc-sections)

# gcc aligns the stack to 16 bytes only on Windows, and yet may spill AVX's registers with moves that need 32.
if(CMAKE_C_COMPILER_ID STREQUAL GNU AND CMAKE_SYSTEM_PROCESSOR MATCHES "^(x86_64|AMD64)$")
    file(GLOB_RECURSE avx2_sources ${PROJECT_SOURCE_DIR}/src/*_avx2.c)
    set_property(SOURCE ${avx2_sources} TARGET_DIRECTORY copra_objects
        APPEND PROPERTY COMPILE_OPTIONS -Wa,-muse-unaligned-vector-move)
endif()
