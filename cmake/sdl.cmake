# Finds SDL 3 on the system, or else has scripts/get-sdl put a private copy in COPRA_DEPS_DIR.

set(copra_private_sdl ${COPRA_DEPS_DIR}/sdl3)

# A private copy that was found the last time may have other pins by now.
cmake_path(IS_PREFIX copra_private_sdl "${SDL3_DIR}" NORMALIZE copra_sdl_is_private)
if(NOT TARGET SDL3::SDL3 AND NOT copra_sdl_is_private)
    find_package(SDL3 3.2 CONFIG QUIET)
endif()
if(NOT TARGET SDL3::SDL3)
    execute_process(COMMAND bash ${PROJECT_SOURCE_DIR}/scripts/get-sdl ${copra_private_sdl} RESULT_VARIABLE failed)
    if(failed)
        message(FATAL_ERROR "SDL 3 is not installed, and getting it failed. See docs/building.md.")
    endif()
    find_package(SDL3 3.2 CONFIG REQUIRED PATHS ${copra_private_sdl} NO_DEFAULT_PATH)
endif()
cmake_path(IS_PREFIX copra_private_sdl "${SDL3_DIR}" NORMALIZE copra_sdl_is_private)
if(copra_sdl_is_private)
    copra_add_license(SDL ${copra_private_sdl}/share/licenses/SDL3/LICENSE.txt)
    if(EXISTS ${copra_private_sdl}/share/licenses/libiconv)
        copra_add_license(libiconv ${copra_private_sdl}/share/licenses/libiconv/COPYING.LIB)
    endif()
endif()
