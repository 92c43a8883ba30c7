# Lets a game that Visual Studio's compiler or clang-cl builds link the DLL, which MinGW has built.

# Sets `problem` to why it cannot, or to nothing.
function(_copra_adapt_to_msvc problem)
    set(${problem} "" PARENT_SCOPE)
    if("${CMAKE_C_COMPILER_ARCHITECTURE_ID}${CMAKE_CXX_COMPILER_ARCHITECTURE_ID}" MATCHES "^ARM")
        set(${problem} "This Copra is for x64, and the game is being built for Arm. Configure it with -A x64." PARENT_SCOPE)
        return()
    endif()
    get_target_property(configurations copra::copra IMPORTED_CONFIGURATIONS)
    foreach(configuration IN LISTS configurations)
        get_target_property(library copra::copra IMPORTED_IMPLIB_${configuration})
        cmake_path(REPLACE_FILENAME library copra.lib)
        if(NOT EXISTS "${library}")
            set(${problem} "This Copra has no copra.lib. Install llvm-dlltool, and build it again." PARENT_SCOPE)
            return()
        endif()
        set_property(TARGET copra::copra PROPERTY IMPORTED_IMPLIB_${configuration} "${library}")
    endforeach()

    # The engine takes all text as UTF-8. Of the two compilers, only clang-cl fuses multiplying and adding unasked.
    if(MSVC)
        set_property(TARGET copra::copra PROPERTY INTERFACE_COMPILE_OPTIONS "$<$<COMPILE_LANGUAGE:C,CXX>:/utf-8>"
            "$<$<OR:$<COMPILE_LANG_AND_ID:C,Clang>,$<COMPILE_LANG_AND_ID:CXX,Clang>>:/clang:-ffp-contract=off>")
    endif()
endfunction()
