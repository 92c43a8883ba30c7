# libxmp, which plays tracker music: only its "lite" part, which reads four formats, and has no unpackers. Debian 12's
# version is under the LGPL, which a program for the web or a DLL that holds it could not honour.

copra_get_source(libxmp xmp_dir)
set(xmp_sources control dataio effects filetype filter flow format hio lfo load load_helpers memio mix_all period player
    read_event rng scan smix virtual loaders/common loaders/it_load loaders/itsex loaders/mod_load loaders/s3m_load
    loaders/xm_load)
list(TRANSFORM xmp_sources REPLACE ".+" "${xmp_dir}/src/\\0.c")
copra_build_in(copra_xmp ${xmp_sources} ${CMAKE_CURRENT_LIST_DIR}/xmp/xmp_ticks.c)
target_include_directories(copra_xmp SYSTEM PRIVATE ${xmp_dir}/include ${xmp_dir}/src)
target_include_directories(copra_xmp PUBLIC ${CMAKE_CURRENT_LIST_DIR}/xmp)
target_compile_definitions(copra_xmp PRIVATE LIBXMP_CORE_PLAYER LIBXMP_STATIC _DEFAULT_SOURCE
    $<$<STREQUAL:${CMAKE_C_BYTE_ORDER},BIG_ENDIAN>:WORDS_BIGENDIAN=1>)
# Where EMSCRIPTEN is defined, the library would have the linker keep all of its functions.
target_compile_options(copra_xmp PRIVATE -O1 -fwrapv -ffunction-sections -fdata-sections -UEMSCRIPTEN)
if(COPRA_SANITIZE MATCHES "fuzzer")
    target_compile_options(copra_xmp PRIVATE -fsanitize=fuzzer-no-link)
endif()
list(APPEND copra_features COP_HAS_TRACKER)
copra_add_license(libxmp ${xmp_dir}/COPYING)
