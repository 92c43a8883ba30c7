# A bundle for Linux: the game, with its libraries in lib/.

set(game_folder "${bundle}")
set(library_folder "${bundle}/lib")
set(resource_folder "${bundle}")

# These must match the player's kernel, drivers, display server or sound server, or else every system has them.
set(system_libraries
    "^ld-" "^lib(c|m|dl|rt|pthread|resolv|util|mvec|gcc_s|stdc\\+\\+|z)\\.so"
    "^lib(GL|GLX|GLESv2|GLdispatch|OpenGL|EGL|vulkan|drm|gbm)\\.so"
    "^lib(X[a-z0-9-]*|xcb[a-z0-9-]*|xkbcommon|wayland-[a-z]+|decor-0)\\.so"
    "^lib(asound|pulse[a-z-]*|pipewire-[0-9.]+|jack|dbus-1|udev|systemd)\\.so")

function(find_libraries result)
    set(CMAKE_GET_RUNTIME_DEPENDENCIES_PLATFORM linux+elf)
    set(CMAKE_GET_RUNTIME_DEPENDENCIES_TOOL objdump)
    file(GET_RUNTIME_DEPENDENCIES EXECUTABLES "${game}" PRE_EXCLUDE_REGEXES ${system_libraries}
        RESOLVED_DEPENDENCIES_VAR found UNRESOLVED_DEPENDENCIES_VAR missing CONFLICTING_DEPENDENCIES_PREFIX twice)
    # One file is often reached by two paths.
    foreach(name IN LISTS twice_FILENAMES)
        list(GET twice_${name} 0 first)
        list(APPEND found "${first}")
    endforeach()
    if(missing)
        list(JOIN missing ", " missing)
        message(WARNING "The bundle of ${game_name} lacks these libraries, which were not found: ${missing}")
    endif()
    set(${result} "${found}" PARENT_SCOPE)
endfunction()

# A library with no path of its own uses the game's.
function(adapt_library copy libraries)
    file(RPATH_REMOVE FILE "${copy}")
endfunction()

function(adapt_game copy libraries)
    file(READ_ELF "${copy}" RPATH old_path)
    if(old_path)
        file(RPATH_SET FILE "${copy}" NEW_RPATH "$ORIGIN/lib")
    elseif(libraries)
        message(WARNING "${game_name} was linked with no rpath, as CMAKE_SKIP_RPATH asks, so its bundle runs only with "
            "LD_LIBRARY_PATH set to its lib folder.")
    endif()
endfunction()
