# Gathers the licences that a bundle must ship, and writes the list of which library has which.

include("${CMAKE_CURRENT_LIST_DIR}/gpl.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/system_licenses.cmake")

# Debian's files only refer to the text of a common licence.
function(copy_common_licenses text folder)
    string(REGEX MATCHALL "/usr/share/common-licenses/[A-Za-z0-9.-]*[A-Za-z0-9]" references "${text}")
    foreach(reference IN LISTS references)
        get_filename_component(name ${reference} NAME)
        if(EXISTS ${reference})
            file(MAKE_DIRECTORY "${folder}/common-licenses")
            file(COPY_FILE ${reference} "${folder}/common-licenses/${name}")
        endif()
    endforeach()
endfunction()

# Sets `license` to the name of a library's licence in `folder`, and `text` to what it says, or to nothing.
function(place_license library stem folder)
    set(license "${stem}.txt")
    if(stem MATCHES "^(lib)?copra$")
        set(license Copra.txt)
    elseif(stem MATCHES "^(lib)?SDL3$" AND EXISTS "${copra_licenses}/SDL.txt")
        set(license SDL.txt)
    endif()

    if(game_licenses AND EXISTS "${game_licenses}/${license}")
        file(READ "${game_licenses}/${license}" text)
    elseif(EXISTS "${copra_licenses}/${license}")
        file(READ "${copra_licenses}/${license}" text)
    else()
        read_system_license("${library}")
        if(NOT text STREQUAL "")
            set(license "${package}.txt")
            file(WRITE "${folder}/${license}" "${text}")
            copy_common_licenses("${text}" "${folder}")
        endif()
    endif()
    set(license "${license}" PARENT_SCOPE)
    set(text "${text}" PARENT_SCOPE)
endfunction()

# Those of the last time go, and any that the user has added stay.
function(remove_old_licenses folder)
    if(EXISTS "${folder}/README.txt")
        file(STRINGS "${folder}/README.txt" lines REGEX ": [^/ ]+\\.txt$")
        foreach(line IN LISTS lines)
            string(REGEX REPLACE ".*: " "" license "${line}")
            file(REMOVE "${folder}/${license}")
        endforeach()
    endif()
    file(REMOVE_RECURSE "${folder}/common-licenses")
endfunction()

# Fills `folder`, and sets `result` to a line for each library that may not be shipped.
function(gather_licenses result libraries folder)
    remove_old_licenses("${folder}")
    copy_folder("${copra_licenses}" "${folder}")
    if(game_licenses)
        copy_folder("${game_licenses}" "${folder}")
    endif()
    prepare_dpkg("${libraries}")
    set(index "")
    set(problems "")
    foreach(library IN LISTS libraries)
        get_filename_component(name "${library}" NAME)
        string(REGEX REPLACE "(-[0-9]+)?\\.dll$|(\\.[0-9]+)*\\.dylib$|\\.so(\\.[0-9a-z]+)*$" "" stem "${name}")
        place_license("${library}" "${stem}" "${folder}")
        is_gpl(gpl "${text}" "${stem}")

        # FetchContent and vcpkg put other people's code in those folders.
        string(FIND "${library}" "${build}/" place)
        if(NOT text STREQUAL "")
            string(APPEND index "${name}: ${license}\n")
        elseif(place EQUAL 0 AND NOT library MATCHES "/(_deps|vcpkg_installed)/")
            string(APPEND index "${name}: part of the game\n")
        else()
            string(APPEND problems "\nNo licence was found for ${library}. Save it as ${license} in a folder, and add "
                "LICENSES FOLDER to copra_bundle().")
        endif()
        if(gpl AND NOT allow_gpl)
            string(APPEND problems "\n${library} is under the GPL, says ${folder}/${license}. Link the game without it, or "
                "add ALLOW_GPL to copra_bundle() if the game is under the GPL too. If the library has another licence "
                "than its package, save that as ${stem}.txt in the LICENSES folder.")
        endif()
    endforeach()
    file(WRITE "${folder}/README.txt"
        "This game is made with Copra. These are the licences of Copra, of the libraries that are built into it, and of\n"
        "the libraries that come with the game as files:\n\n${index}")
    set(${result} "${problems}" PARENT_SCOPE)
endfunction()
