# A bundle for macOS: an application, signed ad hoc.

set(contents "${bundle}/${game_name}.app/Contents")
set(game_folder "${contents}/MacOS")
set(library_folder "${contents}/Frameworks")
set(resource_folder "${contents}/Resources")

function(find_libraries result)
    file(GET_RUNTIME_DEPENDENCIES EXECUTABLES "${game}" PRE_EXCLUDE_REGEXES "^/usr/lib/" "^/System/"
        RESOLVED_DEPENDENCIES_VAR found UNRESOLVED_DEPENDENCIES_VAR missing CONFLICTING_DEPENDENCIES_PREFIX twice)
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

function(point_at_frameworks copy libraries)
    list(TRANSFORM libraries REPLACE ".*/" "")
    execute_process(COMMAND otool -L "${copy}" OUTPUT_VARIABLE listing COMMAND_ERROR_IS_FATAL ANY)
    string(REGEX MATCHALL "\t[^\n]+ \\(compatibility" lines "${listing}")
    foreach(line IN LISTS lines)
        string(REGEX REPLACE "^\t(.+) \\(compatibility$" "\\1" reference "${line}")
        get_filename_component(name "${reference}" NAME)
        if(name IN_LIST libraries AND NOT reference MATCHES "^/(usr/lib|System)/")
            execute_process(
                COMMAND install_name_tool -change "${reference}" "@executable_path/../Frameworks/${name}" "${copy}"
                COMMAND_ERROR_IS_FATAL ANY)
        endif()
    endforeach()
endfunction()

# A change breaks the linker's signature, and Apple's processors run nothing without one.
function(sign path)
    execute_process(COMMAND codesign --force --sign - "${path}" COMMAND_ERROR_IS_FATAL ANY)
endfunction()

function(adapt_library copy libraries)
    point_at_frameworks("${copy}" "${libraries}")
    sign("${copy}")
endfunction()

function(escape_for_xml variable)
    string(REPLACE "&" "&amp;" text "${${variable}}")
    string(REPLACE "<" "&lt;" text "${text}")
    string(REPLACE ">" "&gt;" text "${text}")
    set(${variable} "${text}" PARENT_SCOPE)
endfunction()

function(adapt_game copy libraries)
    point_at_frameworks("${copy}" "${libraries}")
    file(READ "${work}/title.txt" title)
    set(executable "${game_name}")
    string(REGEX REPLACE "[^A-Za-z0-9]" "-" identifier "${game_name}")
    escape_for_xml(title)
    escape_for_xml(executable)
    file(WRITE "${contents}/Info.plist" "<?xml version=\"1.0\" encoding=\"UTF-8\"?>
<plist version=\"1.0\">
<dict>
  <key>CFBundleExecutable</key><string>${executable}</string>
  <key>CFBundleIdentifier</key><string>local.${identifier}</string>
  <key>CFBundleName</key><string>${title}</string>
  <key>CFBundlePackageType</key><string>APPL</string>
  <key>NSHighResolutionCapable</key><true/>
</dict>
</plist>
")
    sign("${bundle}/${game_name}.app")
endfunction()
