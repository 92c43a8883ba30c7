# The script that copra_bundle() has the build run. It does only what has changed since the last time.
cmake_minimum_required(VERSION 3.22)

# It replaces and removes files under these, so none may be empty.
foreach(name game beside assets bundle copra_licenses work)
    if(NOT IS_ABSOLUTE "${${name}}")
        message(FATAL_ERROR "This script is run by copra_bundle(), which must set \"${name}\" to an absolute path.")
    endif()
endforeach()

include("${CMAKE_CURRENT_LIST_DIR}/files.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/licenses.cmake")

# Each system's file sets where things go in the bundle (game_folder, library_folder and resource_folder), and defines:
#
#   find_libraries(RESULT)          the files that the game needs and that a player's machine may lack
#   adapt_library(COPY LIBRARIES)   makes a copy use the bundle's libraries
#   adapt_game(COPY LIBRARIES)      likewise; it is called last
get_filename_component(game_name "${game}" NAME)
include("${CMAKE_CURRENT_LIST_DIR}/${system}.cmake")

show_assets("${assets}" "${beside}/assets")
if(system STREQUAL "windows")
    find_libraries(libraries)
    foreach(library IN LISTS libraries)
        get_filename_component(name "${library}" NAME)
        file(COPY_FILE "${library}" "${beside}/${name}" ONLY_IF_DIFFERENT)
    endforeach()
endif()
if(only_beside)
    return()
endif()

# Finding libraries and their licences is slow. So it is done again only when the game's list of needs has changed, or
# one of the files that were found, or the licences that were given.
function(describe_libraries result libraries)
    execute_process(COMMAND "${CMAKE_OBJDUMP}" -p "${game}" OUTPUT_VARIABLE headers ERROR_QUIET)
    string(REGEX MATCHALL "(NEEDED|RPATH|DLL Name:| name) +[^\n]+" state "${headers}")
    foreach(library IN LISTS libraries)
        get_filename_component(name "${library}" NAME)
        file(TIMESTAMP "${library}" time "%s.%f")
        file(TIMESTAMP "${library_folder}/${name}" copy_time "%s.%f")
        string(APPEND state "\n${library} ${time} ${copy_time}")
    endforeach()
    foreach(folder IN ITEMS "${copra_licenses}" "${game_licenses}")
        if(IS_DIRECTORY "${folder}")
            list_files(names "${folder}")
            foreach(name IN LISTS names)
                file(TIMESTAMP "${folder}/${name}" time "%s.%f")
                string(APPEND state "\n${name} ${time}")
            endforeach()
        endif()
    endforeach()
    string(APPEND state "\n${allow_gpl}")
    string(SHA1 state "${state}")
    set(${result} ${state} PARENT_SCOPE)
endfunction()

set(libraries "")
set(last_state "")
if(EXISTS "${work}/state.txt" AND EXISTS "${resource_folder}/licenses")
    file(READ "${work}/libraries.txt" libraries)
    file(READ "${work}/state.txt" last_state)
endif()
describe_libraries(state "${libraries}")
if(NOT state STREQUAL last_state)
    file(REMOVE "${work}/state.txt")
    foreach(library IN LISTS libraries)
        get_filename_component(name "${library}" NAME)
        file(REMOVE "${library_folder}/${name}")
    endforeach()
    find_libraries(libraries)
    gather_licenses(problems "${libraries}" "${resource_folder}/licenses")
    if(problems)
        # With no game in it, the folder cannot be shipped by mistake.
        if(NOT game STREQUAL "${game_folder}/${game_name}")
            file(REMOVE "${game_folder}/${game_name}")
        endif()
        message(FATAL_ERROR "${game_name} is built, but cannot be bundled.${problems}\n"
            "See \"Licences to ship\" in Copra's docs/shipping.md.")
    endif()
    file(WRITE "${work}/libraries.txt" "${libraries}")
    foreach(library IN LISTS libraries)
        get_filename_component(name "${library}" NAME)
        copy_program("${library}" "${library_folder}/${name}")
        adapt_library("${library_folder}/${name}" "${libraries}")
    endforeach()
    describe_libraries(state "${libraries}")
    file(WRITE "${work}/state.txt" ${state})
endif()

mirror_folder("${assets}" "${resource_folder}/assets")
copy_program("${game}" "${game_folder}/${game_name}")
adapt_game("${game_folder}/${game_name}" "${libraries}")
