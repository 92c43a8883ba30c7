# For the web, where each player downloads the program: writes the source file that keeps out of it the decoders that its
# assets have no use for. src/formats/optional.h tells how that works. It is given:
#
#   assets, work, formats  as for check_formats.cmake, for which it writes work/linked.cmake
#   asked_formats          those to link whatever the assets are
#   source                 the file to write

include("${CMAKE_CURRENT_LIST_DIR}/find_formats.cmake")

find_formats(needed "${assets}" "${work}" NO_HIDDEN)
list(TRANSFORM needed REPLACE " .*" "")
set(linked "")
set(text "/* copra_bundle() writes this. A decoder that is null here is left out of the game. */\ntypedef const void *decoder;\n")
foreach(format IN LISTS optional_formats)
    if(format IN_LIST formats AND (format IN_LIST needed OR "ANY" IN_LIST needed OR format IN_LIST asked_formats))
        list(APPEND linked ${format})
    else()
        string(TOLOWER cop_${format}_decoder name)
        string(APPEND text "extern const decoder ${name};\nconst decoder ${name} = 0;\n")
    endif()
endforeach()
# It is left alone if it would not change, so the game is not linked again.
file(CONFIGURE OUTPUT "${source}" CONTENT "${text}")
file(WRITE "${work}/linked.cmake" "set(linked_formats \"${linked}\")\n")
