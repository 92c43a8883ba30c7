# A bundle for Windows: the game, with its DLLs beside it.

include("${CMAKE_CURRENT_LIST_DIR}/imports.cmake")

set(game_folder "${bundle}")
set(library_folder "${bundle}")
set(resource_folder "${bundle}")

# A DLL that is in none of library_folders is the system's. CMake's own search would not do: before version 3.27 it
# looks for names in lower case, which fails when the build runs on Linux.
function(find_libraries result)
    foreach(folder IN LISTS library_folders)
        if(NOT IS_DIRECTORY "${folder}")
            get_filename_component(folder "${folder}" DIRECTORY)
        endif()
        string(REGEX REPLACE "([[*?])" "[\\1]" pattern "${folder}")
        file(GLOB dlls "${pattern}/*.dll")
        foreach(dll IN LISTS dlls)
            get_filename_component(name "${dll}" NAME)
            string(TOLOWER "${name}" name)
            if(NOT DEFINED path_of_${name})
                set(path_of_${name} "${dll}")
            endif()
        endforeach()
    endforeach()

    set(found "")
    set(waiting "${game}")
    while(waiting)
        list(POP_FRONT waiting program)
        read_imports(names "${program}")
        foreach(name IN LISTS names)
            if(DEFINED path_of_${name} AND NOT path_of_${name} IN_LIST found)
                list(APPEND found "${path_of_${name}}")
                list(APPEND waiting "${path_of_${name}}")
            endif()
        endforeach()
    endwhile()
    set(${result} "${found}" PARENT_SCOPE)
endfunction()

# Windows looks beside the game by itself.
function(adapt_library copy libraries)
endfunction()

function(adapt_game copy libraries)
    read_imports(names "${copy}")
    string(TOLOWER "${libraries}" bundled)
    if(names MATCHES "vcruntime[0-9]+\\.dll" AND NOT bundled MATCHES "/vcruntime")
        message(STATUS "Players of ${game_name} will need Microsoft's Visual C++ Redistributable. To spare them that, set "
            "CMAKE_MSVC_RUNTIME_LIBRARY to MultiThreaded.")
    endif()
endfunction()
