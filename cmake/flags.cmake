# The compiler's options for all of the project's own targets.

if(MSVC)
    message(FATAL_ERROR "Copra needs gcc or clang. On Windows, use MinGW-w64: see docs/platforms.md.")
endif()

set(copra_warnings
    -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wformat=2 -Wundef -Wvla
    -Wstrict-prototypes -Wmissing-prototypes -Wwrite-strings
    # Leaving a field out, to get its default, is how defs are written.
    -Wno-missing-field-initializers)
if(CMAKE_C_COMPILER_ID MATCHES Clang)
    # Constants are enums, and newer versions of clang count mixing them as a conversion.
    list(APPEND copra_warnings -Wno-unknown-warning-option -Wno-enum-float-conversion -Wno-enum-enum-conversion)
endif()
if(MINGW)
    # Its isfinite and isnan would be warned of with any double.
    list(APPEND copra_warnings -Wno-float-conversion)
endif()

function(copra_set_flags target)
    set_target_properties(${target} PROPERTIES C_STANDARD 11 C_STANDARD_REQUIRED ON C_EXTENSIONS OFF)
    target_compile_definitions(${target} PRIVATE _POSIX_C_SOURCE=200809L $<$<PLATFORM_ID:Darwin>:_DARWIN_C_SOURCE>
        $<$<PLATFORM_ID:Windows>:__USE_MINGW_ANSI_STDIO=1>)
    # Fused multiply-adds would make frames differ from one compiler or processor to the next.
    target_compile_options(${target} PRIVATE -ffp-contract=off ${copra_warnings} $<$<BOOL:${COPRA_WERROR}>:-Werror>)
    if(COPRA_SANITIZE)
        target_compile_options(${target} PRIVATE
            -fsanitize=${COPRA_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer -O1)
        target_link_options(${target} PRIVATE -fsanitize=${COPRA_SANITIZE})
    endif()
endfunction()

# A program on the public API.
function(copra_add_program name)
    add_executable(${name} ${ARGN})
    target_link_libraries(${name} PRIVATE copra::copra m)
    copra_set_flags(${name})
endfunction()
