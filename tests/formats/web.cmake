# The game of tests/web/formats.test.js. Its FLAC is not among its assets, so it has to ask for that decoder.
set(witness_assets ${CMAKE_CURRENT_BINARY_DIR}/witness_files_assets)
file(GLOB witness_images ${CMAKE_CURRENT_LIST_DIR}/files/*)
list(FILTER witness_images EXCLUDE REGEX "\\.mp3$")
file(COPY ${witness_images} ${PROJECT_SOURCE_DIR}/tests/sounds/stereo.mp3 ${PROJECT_SOURCE_DIR}/tests/sounds/looped.opus
    ${PROJECT_SOURCE_DIR}/tests/sounds/held.it ${PROJECT_SOURCE_DIR}/tests/fuzz/seeds/font/variable.ttf
    DESTINATION ${witness_assets})

copra_add_program(witness_files ${CMAKE_CURRENT_LIST_DIR}/witness_files.c)
target_link_options(witness_files PRIVATE --embed-file=${PROJECT_SOURCE_DIR}/tests/sounds/looped.flac@/looped.flac)
copra_bundle(witness_files ASSETS ${witness_assets} FORMATS FLAC)
