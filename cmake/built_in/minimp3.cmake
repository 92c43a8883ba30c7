# minimp3, which decodes one frame of MP3 at a time. The usual library, mpg123, is under the LGPL, which a program for
# the web or a DLL that holds it could not honour.

copra_get_source(minimp3 minimp3_dir)
file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/built_in/minimp3.c
    CONTENT "#define MINIMP3_IMPLEMENTATION\n#include <minimp3.h>\n")
copra_build_in(copra_minimp3 ${PROJECT_BINARY_DIR}/built_in/minimp3.c)
target_include_directories(copra_minimp3 SYSTEM PUBLIC ${minimp3_dir})
target_compile_definitions(copra_minimp3 PUBLIC MINIMP3_FLOAT_OUTPUT)
list(APPEND copra_features COP_HAS_MP3)

file(READ ${minimp3_dir}/minimp3.h minimp3_header LIMIT 1024)
string(REGEX MATCH "/\\*(.*zero/1.0/>\\.)" minimp3_notice "${minimp3_header}")
copra_add_license_text(minimp3 "minimp3${CMAKE_MATCH_1}\n")
