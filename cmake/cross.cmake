# Builds the libraries for another system, as static ones, each once, in COPRA_DEPS_DIR/SYSTEM-PROCESSOR-COMPILER.
# scripts/get-source puts their sources in COPRA_DEPS_DIR/sources. Nothing of the host's is looked for.
#
# Under Emscripten, cmake/web/libraries.cmake is included before anything is built. It may set or add to these:
#
#   copra_cross_flags          compiler flags for every library, as one string
#   copra_cross_flags_NAME     the same for one library, after those; -Oz here wins over the usual -O2
#   copra_cross_options_NAME   a list of -D options for its CMake, where a later one wins
#
# NAME is as in the calls at the end of this file. A library is built again when its source, flags or options change.

string(TOLOWER "${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR}-${CMAKE_C_COMPILER_ID}-${CMAKE_C_COMPILER_VERSION}" folder)
set(copra_cross_prefix ${COPRA_DEPS_DIR}/${folder})
set(copra_cross_flags "-O2 -DNDEBUG -ffp-contract=off -ffunction-sections -fdata-sections -w")
set(COPRA_SDL_OPTIONS "" CACHE STRING "More options for SDL's build, such as \"-DSDL_UNIX_CONSOLE_BUILD=ON\"")

# Debian's source of SDL lacks the shaders that its own renderers need on Windows, and the engine uses neither.
set(copra_cross_options_SDL3
    -DSDL_SHARED=OFF -DSDL_STATIC=ON -DSDL_TEST_LIBRARY=OFF -DSDL_GPU=OFF -DSDL_RENDER=OFF -DSDL_CAMERA=OFF
    -DSDL_VULKAN=OFF ${COPRA_SDL_OPTIONS})
set(copra_cross_options_zlib -DNAME=z "-DSOURCES=*.c" "-DHEADERS=zlib.h zconf.h" -DDEFINES=HAVE_UNISTD_H)
set(copra_cross_options_libpng -DNAME=png "-DHEADERS=png.h pngconf.h" -DDEFINES=PNG_ARM_NEON_OPT=0
    "-DSOURCES=png.c pngerror.c pngget.c pngmem.c pngpread.c pngr*.c pngset.c pngtrans.c pngw*.c")
set(copra_cross_options_libjpeg-turbo -DENABLE_SHARED=OFF -DWITH_SIMD=OFF -DWITH_TURBOJPEG=OFF)
set(copra_cross_options_expat -DEXPAT_BUILD_TOOLS=OFF -DEXPAT_BUILD_EXAMPLES=OFF -DEXPAT_BUILD_TESTS=OFF
    -DEXPAT_BUILD_DOCS=OFF -DEXPAT_SHARED_LIBS=OFF -DEXPAT_DTD=OFF)
# Debian's patches need this to be 1, and expat's own option would define it as nothing.
set(copra_cross_flags_expat -DXML_DTD=1)
set(copra_cross_options_freetype
    -DFT_DISABLE_BZIP2=ON -DFT_DISABLE_BROTLI=ON -DFT_DISABLE_HARFBUZZ=ON
    -DZLIB_INCLUDE_DIR=${copra_cross_prefix}/include -DZLIB_LIBRARY=${copra_cross_prefix}/lib/libz.a
    -DPNG_PNG_INCLUDE_DIR=${copra_cross_prefix}/include -DPNG_LIBRARY=${copra_cross_prefix}/lib/libpng.a)
set(copra_cross_options_harfbuzz -DNAME=harfbuzz -DSOURCES=src/harfbuzz.cc "-DHEADERS=src/hb*.h"
    "-DDEFINES=HB_NO_SETLOCALE HB_NO_GETENV HB_NO_BUFFER_SERIALIZE HB_NO_BUFFER_VERIFY HB_NO_MATH")
if(NOT WIN32 AND NOT EMSCRIPTEN)
    # Its locks would otherwise come from the C++ library.
    set(copra_cross_flags_harfbuzz -DHAVE_PTHREAD)
endif()
set(copra_cross_options_libogg -DINSTALL_DOCS=OFF)
set(copra_cross_options_libvorbis
    -DOGG_INCLUDE_DIR=${copra_cross_prefix}/include -DOGG_LIBRARY=${copra_cross_prefix}/lib/libogg.a)
# Of FLAC, Opus and zstd, only the decoders are built. The tests use WebP's encoder too.
set(flac_sources bitmath bitreader cpu crc fixed format lpc md5 memory stream_decoder)
list(TRANSFORM flac_sources REPLACE ".+" "src/libFLAC/\\0.c")
list(JOIN flac_sources " " flac_sources)
set(copra_cross_options_flac -DNAME=FLAC "-DSOURCES=${flac_sources}" "-DHEADERS=include/FLAC/*.h" -DHEADER_FOLDER=FLAC
    -DINCLUDES=src/libFLAC/include
    "-DDEFINES=FLAC__NO_DLL FLAC__NO_ASM FLAC__HAS_OGG=0 HAVE_BSWAP16 HAVE_BSWAP32 HAVE_FSEEKO HAVE_INTTYPES_H HAVE_LROUND \
HAVE_STDINT_H PACKAGE_VERSION='\"1.4.2\"'")
if(WIN32)
    # It has a call that opens a file by name, which the engine never makes.
    set(copra_cross_flags_flac -Dfopen_utf8=fopen)
endif()
set(opus_sources src/opus src/opus_decoder src/opus_multistream src/opus_multistream_decoder celt/bands celt/celt
    celt/celt_decoder celt/celt_lpc celt/cwrs celt/ent* celt/kiss_fft celt/laplace celt/m* celt/pitch celt/quant_bands
    celt/rate celt/vq silk/CNG silk/LPC_* silk/NLSF2A silk/NLSF_decode silk/NLSF_stabilize silk/NLSF_unpack silk/PLC
    silk/bwexpander* silk/code_signs silk/dec* silk/gain_quant silk/init_decoder silk/lin2log silk/log2lin
    silk/pitch_est_tables silk/resampler* silk/shell_coder silk/sort silk/stereo_MS_to_LR silk/stereo_decode_pred
    silk/sum_sqr_shift silk/table*)
list(TRANSFORM opus_sources APPEND .c)
list(JOIN opus_sources " " opus_sources)
set(copra_cross_options_opus -DNAME=opus "-DSOURCES=${opus_sources}" "-DHEADERS=include/*.h" "-DINCLUDES=celt silk"
    "-DDEFINES=OPUS_BUILD OPUS_EXPORT= VAR_ARRAYS HAVE_LRINTF ENABLE_HARDENING")
set(copra_cross_options_opusfile -DNAME=opusfile -DHEADERS=include/opusfile.h -DDEFINES=OP_HAVE_LRINTF
    "-DSOURCES=src/info.c src/internal.c src/opusfile.c src/stream.c")
set(copra_cross_options_zstd -DNAME=zstd "-DSOURCES=lib/common/*.c lib/decompress/*.c" "-DHEADERS=lib/zstd.h lib/zstd_errors.h"
    "-DDEFINES=ZSTD_DISABLE_ASM ZSTD_TRACE=0 DYNAMIC_BMI2=0")
set(copra_cross_options_libwebp -DNAME=webp "-DSOURCES=src/dec/*.c src/dsp/*.c src/enc/*.c src/utils/*.c sharpyuv/*.c"
    "-DHEADERS=src/webp/*.h" -DHEADER_FOLDER=webp -DINCLUDES=. -DDEFINES=WEBP_EXTERN=extern)
set(copra_cross_options_cmocka -DNAME=cmocka -DSOURCES=src/cmocka.c -DHEADERS=include/cmocka.h
    "-DDEFINES=HAVE_SIGNAL_H HAVE_INTTYPES_H HAVE_STRINGS_H HAVE_GCC_THREAD_LOCAL_STORAGE HAVE_VSNPRINTF HAVE_SNPRINTF")

if(EMSCRIPTEN)
    include(${CMAKE_CURRENT_LIST_DIR}/web/libraries.cmake OPTIONAL)
endif()

function(copra_cross_run name)
    set(log ${copra_cross_prefix}/${name}.log)
    execute_process(COMMAND ${CMAKE_COMMAND} -E env PKG_CONFIG_PATH= PKG_CONFIG_LIBDIR=${copra_cross_prefix}/lib/pkgconfig
        ${CMAKE_COMMAND} ${ARGN} OUTPUT_FILE ${log} ERROR_FILE ${log} RESULT_VARIABLE failed)
    if(failed)
        message(FATAL_ERROR "Building ${name} for ${CMAKE_SYSTEM_NAME} failed. See ${log}.")
    endif()
endfunction()

# The toolchain, and nowhere else to find a library but in our own folder.
function(copra_cross_common_options out)
    set(options -G ${CMAKE_GENERATOR} -DCMAKE_BUILD_TYPE=Release -DBUILD_SHARED_LIBS=OFF -DBUILD_TESTING=OFF
        -DCMAKE_INSTALL_PREFIX=${copra_cross_prefix} -DCMAKE_INSTALL_LIBDIR:PATH=lib -DCMAKE_POLICY_VERSION_MINIMUM=3.5
        -DCMAKE_FIND_USE_CMAKE_ENVIRONMENT_PATH=OFF -DCMAKE_FIND_USE_PACKAGE_REGISTRY=OFF)
    if(NOT EMSCRIPTEN)
        list(APPEND options -DCMAKE_POSITION_INDEPENDENT_CODE=ON)
    endif()
    if(CMAKE_TOOLCHAIN_FILE)
        list(APPEND options -DCMAKE_TOOLCHAIN_FILE=${CMAKE_TOOLCHAIN_FILE})
    else()
        list(APPEND options -DCMAKE_SYSTEM_NAME=${CMAKE_SYSTEM_NAME} -DCMAKE_SYSTEM_PROCESSOR=${CMAKE_SYSTEM_PROCESSOR}
            -DCMAKE_C_COMPILER=${CMAKE_C_COMPILER} -DCMAKE_CXX_COMPILER=${CMAKE_CXX_COMPILER})
    endif()
    set(${out} ${options} PARENT_SCOPE)
endfunction()

function(copra_cross_build name)
    set(flags "${copra_cross_flags} ${copra_cross_flags_${name}}")
    set(options "-DCMAKE_C_FLAGS_RELEASE=${flags}" "-DCMAKE_CXX_FLAGS_RELEASE=${flags}" ${copra_cross_options_${name}})
    set(receipt ${copra_cross_prefix}/${name}.built)
    # Several builds may share the folder.
    file(LOCK ${copra_cross_prefix}/${name}.lock GUARD FUNCTION)
    copra_get_source(${name} source)
    if(EXISTS ${receipt} AND ${receipt} IS_NEWER_THAN ${source}/complete)
        file(READ ${receipt} built_with)
        if(built_with STREQUAL options)
            return()
        endif()
    endif()

    if(options MATCHES "-DSOURCES=")
        set(project -S ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/plain -DSOURCE_DIR=${source})
    elseif(EXISTS ${source}/${name}/CMakeLists.txt)
        set(project -S ${source}/${name})
    else()
        set(project -S ${source})
    endif()

    message(STATUS "Building ${name} for ${CMAKE_SYSTEM_NAME}, once")
    set(build ${copra_cross_prefix}/build/${name})
    cmake_host_system_information(RESULT cores QUERY NUMBER_OF_LOGICAL_CORES)
    copra_cross_common_options(common)
    file(REMOVE_RECURSE ${build} ${receipt})
    copra_cross_run(${name} ${project} -B ${build} ${common} ${options})
    copra_cross_run(${name} --build ${build} --config Release --parallel ${cores})
    copra_cross_run(${name} --install ${build} --config Release)
    file(REMOVE_RECURSE ${build})
    file(WRITE ${receipt} "${options}")
endfunction()

# Builds a library and gives it the target that pkg-config would have. The rest are the archives to link, in order.
function(copra_cross_library target name)
    copra_cross_build(${name})
    list(TRANSFORM ARGN REPLACE "(.+)" "${copra_cross_prefix}/lib/lib\\1.a" OUTPUT_VARIABLE archives)
    add_library(PkgConfig::${target} INTERFACE IMPORTED GLOBAL)
    target_include_directories(PkgConfig::${target} INTERFACE ${copra_cross_prefix}/include)
    target_link_libraries(PkgConfig::${target} INTERFACE ${archives} m)
endfunction()

file(MAKE_DIRECTORY ${copra_cross_prefix})
copra_cross_library(copra_ZLIB zlib z)
copra_cross_library(copra_PNG libpng png z)
copra_cross_library(copra_JPEG libjpeg-turbo jpeg)
copra_cross_library(copra_EXPAT expat expat)
target_compile_definitions(PkgConfig::copra_EXPAT INTERFACE XML_STATIC)
copra_cross_library(copra_FREETYPE freetype freetype png z)
target_include_directories(PkgConfig::copra_FREETYPE INTERFACE ${copra_cross_prefix}/include/freetype2)
copra_cross_library(copra_HARFBUZZ harfbuzz harfbuzz)
copra_cross_build(libogg)
copra_cross_library(copra_VORBIS libvorbis vorbisfile vorbis ogg)
set(licenses zlib/LICENSE libpng/LICENSE libjpeg-turbo/LICENSE.md expat/COPYING freetype/docs/FTL.TXT harfbuzz/COPYING
    libogg/COPYING libvorbis/COPYING)
if(NOT FLAC IN_LIST COPRA_WITHOUT)
    copra_cross_library(copra_FLAC flac FLAC)
    target_compile_definitions(PkgConfig::copra_FLAC INTERFACE FLAC__NO_DLL)
    list(APPEND licenses flac/COPYING.Xiph)
endif()
if(NOT OPUS IN_LIST COPRA_WITHOUT)
    copra_cross_build(opus)
    copra_cross_library(copra_OPUS opusfile opusfile opus ogg)
    list(APPEND licenses opus/COPYING opusfile/COPYING)
endif()
if(NOT WEBP IN_LIST COPRA_WITHOUT)
    copra_cross_library(copra_WEBP libwebp webp)
    list(APPEND licenses libwebp/COPYING)
    copra_add_license(libwebp-patents ${COPRA_DEPS_DIR}/sources/libwebp/PATENTS)
endif()
if(NOT ZSTD IN_LIST COPRA_WITHOUT)
    copra_cross_library(copra_ZSTD zstd zstd)
    list(APPEND licenses zstd/LICENSE)
endif()
foreach(license ${licenses})
    string(REGEX MATCH "^[^/]+" name ${license})
    copra_add_license(${name} ${COPRA_DEPS_DIR}/sources/${license})
endforeach()
copra_add_license(libjpeg-turbo-IJG ${COPRA_DEPS_DIR}/sources/libjpeg-turbo/README.ijg)
if(NOT TARGET SDL3::SDL3)
    copra_cross_build(SDL3)
    set(SDL3_DIR ${copra_cross_prefix}/lib/cmake/SDL3)
    find_package(SDL3 3.2 CONFIG REQUIRED NO_DEFAULT_PATH)
    copra_add_license(SDL ${COPRA_DEPS_DIR}/sources/SDL3/LICENSE.txt)
endif()
