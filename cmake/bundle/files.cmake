# Copying files and folders into a bundle.

# Sets `result` to the files in a folder and beneath it, links followed.
function(list_files result folder)
    string(REGEX REPLACE "([[*?])" "[\\1]" pattern "${folder}")
    file(GLOB_RECURSE names FOLLOW_SYMLINKS RELATIVE "${folder}" "${pattern}/*")
    set(${result} "${names}" PARENT_SCOPE)
endfunction()

function(copy_folder from to)
    execute_process(COMMAND "${CMAKE_COMMAND}" -E copy_directory "${from}" "${to}" COMMAND_ERROR_IS_FATAL ANY)
endfunction()

# Makes `to` hold what `from` does, and nothing else.
function(mirror_folder from to)
    list_files(wanted "${from}")
    list_files(present "${to}")
    # A name with a semicolon or a bracket does not survive in a list, so such a folder is copied whole.
    set(can_update OFF)
    if(wanted STREQUAL present AND IS_DIRECTORY "${to}")
        set(can_update ON)
        foreach(name IN LISTS wanted)
            file(COPY_FILE "${from}/${name}" "${to}/${name}" RESULT failed ONLY_IF_DIFFERENT)
            if(failed)
                set(can_update OFF)
                break()
            endif()
        endforeach()
    endif()
    if(NOT can_update)
        file(REMOVE_RECURSE "${to}")
        copy_folder("${from}" "${to}")
    endif()
endfunction()

# Makes the assets appear at `place`: by a link where there are links, so that an edit needs no build. A folder that is
# there already may be the user's, so nothing is removed from it.
function(show_assets assets place)
    file(REAL_PATH "${assets}" real_assets)
    file(REAL_PATH "${place}" real_place)
    if(real_place STREQUAL real_assets)
        return()
    endif()
    set(failed ON)
    if(NOT CMAKE_HOST_WIN32 AND (IS_SYMLINK "${place}" OR NOT EXISTS "${place}"))
        get_filename_component(parent "${place}" DIRECTORY)
        file(MAKE_DIRECTORY "${parent}")
        file(CREATE_LINK "${assets}" "${place}" RESULT failed SYMBOLIC)
    endif()
    if(failed)
        copy_folder("${assets}" "${place}")
    endif()
endfunction()

# Copies an executable or a library, without its debugging information. The old copy may be running, so it is replaced
# and not written to.
function(copy_program from to)
    # A game that is built inside its bundle would lose its only copy.
    if(from STREQUAL to)
        return()
    endif()
    get_filename_component(folder "${to}" DIRECTORY)
    file(MAKE_DIRECTORY "${folder}")
    file(REMOVE "${to}")
    file(COPY_FILE "${from}" "${to}")
    file(CHMOD "${to}" PERMISSIONS
        OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
    if(CMAKE_STRIP)
        execute_process(COMMAND "${CMAKE_STRIP}" -S "${to}" ERROR_QUIET)
    endif()
endfunction()
