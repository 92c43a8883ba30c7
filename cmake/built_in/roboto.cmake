# The default font, Roboto Regular, as an array.

copra_get_source(roboto roboto_dir)
set(roboto_file ${roboto_dir}/Roboto-Regular.ttf)
# Replays depend on its glyphs' sizes, so no other version will do.
file(SHA256 ${roboto_file} roboto_sha256)
if(NOT roboto_sha256 STREQUAL 797e35f7f5d6020a5c6ea13b42ecd668bcfb3bbc4baa0e74773527e5b6cb3174)
    message(FATAL_ERROR "${roboto_file} is not the unhinted Roboto Regular 2.138.")
endif()

set(roboto_array ${PROJECT_BINARY_DIR}/built_in/roboto.c)
if(${CMAKE_CURRENT_LIST_FILE} IS_NEWER_THAN ${roboto_array})
    include(${PROJECT_SOURCE_DIR}/cmake/c_array.cmake)
    copra_read_as_c_array(${roboto_file} roboto_bytes)
    file(WRITE ${roboto_array} "#include <stddef.h>\n"
        "const unsigned char cop_built_in_font_bytes[] = ${roboto_bytes};\n"
        "const size_t cop_built_in_font_size = sizeof cop_built_in_font_bytes;\n")
    unset(roboto_bytes)
endif()
copra_build_in(copra_roboto ${roboto_array})

# The archive's licence names no owner. This line is the font's own.
file(READ ${roboto_dir}/LICENSE roboto_license)
copra_add_license_text(Roboto "Roboto. Copyright 2011 Google Inc. All Rights Reserved.\n\n${roboto_license}")
