# Fails a bundle that has a file which its game could not load. It is given:
#
#   assets, work    the folder to check, and one for its own use
#   formats         the optional formats that this Copra reads
#   linked_formats  on the web, those of them that the game was linked with
#   bundle          on the web, the bundle's folder
#   bundled_game    elsewhere, the game's copy there

include("${CMAKE_CURRENT_LIST_DIR}/find_formats.cmake")

function(check_formats)
    set(options "")
    set(is_for_web OFF)
    if(DEFINED linked_formats)
        set(is_for_web ON)
        set(options NO_HIDDEN)
    else()
        set(linked_formats "${formats}")
    endif()
    set(lacking ${optional_formats})
    list(REMOVE_ITEM lacking ${linked_formats} "")
    if(NOT lacking)
        return()
    endif()

    find_formats(findings "${assets}" "${work}" ${options})
    list(JOIN lacking ", " lacking_text)
    set(problems "")
    foreach(finding IN LISTS findings)
        string(REGEX MATCH "^([^ ]+) (.*)" finding "${finding}")
        set(format ${CMAKE_MATCH_1})
        unescape_name(name "${CMAKE_MATCH_2}")
        if(format STREQUAL "ANY")
            message(WARNING "copra_bundle cannot look inside ${assets}/${name}. Anything there that needs "
                "${lacking_text} will not load.")
        elseif(format IN_LIST lacking AND format IN_LIST formats)
            string(APPEND problems "\n  ${assets}/${name} needs ${format}, and was not there when the game was linked. "
                "Make the game's own target depend on whatever writes the file.")
        elseif(format IN_LIST lacking)
            string(APPEND problems "\n  ${assets}/${name} needs ${format}, which this Copra was built without.")
        endif()
    endforeach()
    if(problems)
        # With no game in it, the folder cannot be shipped by mistake.
        if(is_for_web)
            file(REMOVE "${bundle}/game.wasm" "${bundle}/index.html" "${bundle}/offline.js")
        elseif(bundled_game)
            file(REMOVE "${bundled_game}")
        endif()
        message(FATAL_ERROR "The game is built, but cannot be bundled, as it could not load these files:${problems}\n"
            "See \"Formats\" in Copra's docs/shipping.md.")
    endif()
endfunction()

check_formats()
