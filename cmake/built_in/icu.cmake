# The parts of ICU that order text of mixed directions and fold case. Their tables are in their source, so there is no
# data file.

copra_get_source(icu icu_dir)
set(icu_source ${CMAKE_CURRENT_LIST_DIR}/icu.cpp)
# It is C++, but calls nothing in the C++ library. If CMake knew, it would link that library into every game, and a game's
# project() would have to name the language. So the C compiler is given the file.
set(icu_options -xc++ -std=c++17 -w -fno-exceptions -fno-rtti -fno-threadsafe-statics)
include(CheckCSourceCompiles)
function(copra_check_for_cpp)
    set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
    list(JOIN icu_options " " CMAKE_REQUIRED_FLAGS)
    set(CMAKE_REQUIRED_QUIET ON)
    set(CMAKE_C_STANDARD "")
    check_c_source_compiles("#include <string_view>\nstd::string_view text;" COPRA_COMPILES_CPP)
    if(NOT COPRA_COMPILES_CPP)
        unset(COPRA_COMPILES_CPP CACHE)
        message(FATAL_ERROR "Copra has one file of C++17, which ${CMAKE_C_COMPILER} cannot compile without its C++ "
            "half. On Debian or Ubuntu: apt install g++")
    endif()
endfunction()
copra_check_for_cpp()

copra_build_in(copra_icu ${icu_source})
set_source_files_properties(${icu_source} PROPERTIES LANGUAGE C)
set_property(TARGET copra_icu PROPERTY C_STANDARD)
target_compile_options(copra_icu PRIVATE ${icu_options} -Os -ffunction-sections -fdata-sections)
target_include_directories(copra_icu SYSTEM PUBLIC ${icu_dir}/common)
# The suffix keeps its names apart from those of a game's own ICU, where symbols cannot be hidden.
target_compile_definitions(copra_icu PUBLIC U_STATIC_IMPLEMENTATION U_HAVE_LIB_SUFFIX=1 U_LIB_SUFFIX_C_NAME=_copra
    PRIVATE U_COMMON_IMPLEMENTATION)

# The rest of the file is for dictionaries, data and build scripts, none of which is used.
file(READ ${icu_dir}/LICENSE icu_license)
string(REGEX REPLACE "-+\n+Chinese/Japanese Word Break Dictionary.*" "" icu_license "${icu_license}")
copra_add_license_text(ICU "${icu_license}")
