# Bundles the examples for the web. One that uses the system's fonts on the desktop takes along a cut of those,
# with printable ASCII and whatever other characters its sources hold.

find_program(COPRA_HB_SUBSET hb-subset NO_CMAKE_FIND_ROOT_PATH)
find_program(COPRA_PNGQUANT pngquant NO_CMAKE_FIND_ROOT_PATH)
set(COPRA_FONTS_DIR /usr/share/fonts/truetype CACHE PATH "Holds noto/NotoSans-Regular.ttf and wqy/wqy-microhei.ttc")
set(noto noto/NotoSans)
set(chinese wqy/wqy-microhei.ttc)
if(NOT (COPRA_HB_SUBSET AND COPRA_PNGQUANT
        AND EXISTS ${COPRA_FONTS_DIR}/${noto}-Regular.ttf AND EXISTS ${COPRA_FONTS_DIR}/${chinese}))
    message(FATAL_ERROR "For the web, the examples need hb-subset, pngquant, and the Noto Sans and WenQuanYi Micro Hei "
        "fonts in COPRA_FONTS_DIR.\n  On Debian or Ubuntu: "
        "apt install libharfbuzz-bin pngquant fonts-noto-core fonts-wqy-microhei\n  Or set COPRA_EXAMPLES to OFF.")
endif()

function(copra_bundle_example name title assets)
    copra_bundle(${name} ASSETS ${assets} TITLE ${title} ICON icons/${name}.png ORIENTATION any)
    get_target_property(sources ${name} SOURCES)
    set(folder ${CMAKE_CURRENT_BINARY_DIR}/fonts/${name})
    file(MAKE_DIRECTORY ${folder})
    add_custom_command(OUTPUT ${folder}/text COMMAND ${CMAKE_COMMAND} -E cat ${sources} > ${folder}/text DEPENDS ${sources})

    set(cuts "")
    foreach(font ${ARGN})
        cmake_path(GET font STEM stem)
        # The engine itself writes a bullet and an ellipsis. Names 7, 13 and 14 are the trademark and the licence.
        add_custom_command(OUTPUT ${folder}/${stem}.ttf
            COMMAND ${COPRA_HB_SUBSET} ${COPRA_FONTS_DIR}/${font} --output-file=${folder}/${stem}.ttf --no-hinting
                --text-file=${folder}/text --unicodes+=20-7E,2022,2026 --name-IDs+=7,13,14
            DEPENDS ${folder}/text VERBATIM)
        list(APPEND cuts ${folder}/${stem}.ttf)
    endforeach()
    set_target_properties(${name} PROPERTIES COPRA_WEB_FONTS "${cuts}")
    add_custom_target(${name}_fonts DEPENDS ${cuts})
    add_dependencies(${name}_bundle ${name}_fonts)
endfunction()

# Debian's account of each package has the authors and the whole licence.
foreach(package fonts-noto-core fonts-wqy-microhei)
    if(EXISTS /usr/share/doc/${package}/copyright)
        copra_add_license(${package} /usr/share/doc/${package}/copyright)
    endif()
endforeach()
if(EXISTS /usr/share/common-licenses/Apache-2.0)
    copra_add_license(Apache-2.0 /usr/share/common-licenses/Apache-2.0)
endif()

# With 256 colours each, three of the shooter's images are 540 kB smaller, which brings its download under 2 MB.
set(originals ${CMAKE_CURRENT_SOURCE_DIR}/shooter/assets)
set(slimmed ${CMAKE_CURRENT_BINARY_DIR}/shooter_assets)
file(GLOB_RECURSE shooter_files CONFIGURE_DEPENDS ${originals}/*)
file(MAKE_DIRECTORY ${slimmed})
add_custom_command(OUTPUT ${slimmed}.stamp
    COMMAND ${CMAKE_COMMAND} -E rm -rf ${slimmed}
    COMMAND ${CMAKE_COMMAND} -E copy_directory ${originals} ${slimmed}
    COMMAND ${COPRA_PNGQUANT} --speed 1 --force --ext .png ${slimmed}/planet.png ${slimmed}/logo@2x.png
        ${slimmed}/sprites@2x.png
    COMMAND ${CMAKE_COMMAND} -E touch ${slimmed}.stamp
    DEPENDS ${shooter_files} VERBATIM)
add_custom_target(shooter_images DEPENDS ${slimmed}.stamp)

copra_bundle(shooter ASSETS ${slimmed} TITLE "Starwake" ICON icons/shooter.png ORIENTATION landscape)
add_dependencies(shooter shooter_images)
copra_bundle(platformer ASSETS platformer/assets TITLE "Coco Hop" ICON icons/platformer.png ORIENTATION landscape)
copra_bundle_example(puzzle "Pearl Bay" puzzle/assets ${noto}-Bold.ttf ${noto}Arabic-Bold.ttf ${chinese})
copra_bundle_example(gallery "Copra gallery" gallery/assets
    ${noto}Arabic-Regular.ttf ${noto}Hebrew-Regular.ttf ${noto}Devanagari-Regular.ttf ${noto}Thai-Regular.ttf ${chinese})

# The game that tests/web watches the engine through.
copra_add_program(witness ${PROJECT_SOURCE_DIR}/tests/web/witness.c)
copra_bundle(witness ASSETS gallery/assets TITLE "The <witness> & $& @title@")
include(${PROJECT_SOURCE_DIR}/tests/formats/web.cmake)
