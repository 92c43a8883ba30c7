# What the libraries need on Windows.

set_target_properties(copra PROPERTIES PREFIX "")
# The DLL then needs nothing but Windows' own, and holds only what the engine uses of the libraries inside it.
target_link_options(copra PRIVATE -static-libgcc LINKER:--gc-sections)

# An import library for Visual Studio. LLVM's dlltool writes one of the kind that Microsoft's tools do, and GNU's does not.
if(COPRA_INSTALL AND CMAKE_SYSTEM_PROCESSOR MATCHES "^(x86_64|AMD64)$")
    find_program(COPRA_LLVM_DLLTOOL llvm-dlltool)
    if(COPRA_LLVM_DLLTOOL)
        set(exports ${PROJECT_BINARY_DIR}/copra.def)
        set(copra_msvc_library $<TARGET_LINKER_FILE_DIR:copra>/copra.lib)
        target_link_options(copra PRIVATE "LINKER:--output-def=${exports}")
        add_custom_target(copra_import_library ALL COMMAND ${COPRA_LLVM_DLLTOOL} -m i386:x86-64
            -D $<TARGET_FILE_NAME:copra> -d ${exports} -l ${copra_msvc_library} VERBATIM)
        add_dependencies(copra_import_library copra)
    endif()
endif()

# gcc aligns the stack to 16 bytes only on Windows, and yet may spill AVX's registers with moves that need 32.
if(CMAKE_C_COMPILER_ID STREQUAL GNU AND CMAKE_SYSTEM_PROCESSOR MATCHES "^(x86_64|AMD64)$")
    file(GLOB_RECURSE avx2_sources ${PROJECT_SOURCE_DIR}/src/*_avx2.c)
    set_property(SOURCE ${avx2_sources} TARGET_DIRECTORY copra_objects
        APPEND PROPERTY COMPILE_OPTIONS -Wa,-muse-unaligned-vector-move)
endif()

# MinGW-w64's start-up code and printf are in every program. These are where MSYS2 and Debian keep their notices.
cmake_path(GET CMAKE_C_COMPILER PARENT_PATH compiler_folder)
foreach(notice ${compiler_folder}/../share/licenses/crt/COPYING.MinGW-w64-runtime.txt
        /usr/share/doc/mingw-w64-common/copyright)
    if(EXISTS ${notice})
        copra_add_license(MinGW-w64 ${notice})
    endif()
endforeach()
